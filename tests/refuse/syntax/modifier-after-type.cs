class Runner { void static Main() { } }
