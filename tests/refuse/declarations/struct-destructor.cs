struct S { ~S() { } }
