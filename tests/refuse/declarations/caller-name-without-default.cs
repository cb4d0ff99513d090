class A { void M([System.Runtime.CompilerServices.CallerMemberName] string s) { } }
