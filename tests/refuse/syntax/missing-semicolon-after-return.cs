class A { static int Main() {
return 1
} }
