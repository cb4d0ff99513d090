class A { public override void M() { } }
