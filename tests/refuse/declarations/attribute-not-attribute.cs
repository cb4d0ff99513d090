[String] class A { }
