class A { static Main() { } }
