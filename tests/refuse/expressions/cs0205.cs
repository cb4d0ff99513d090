abstract class B { public abstract void M(); } class C : B { public override void M() { base.M(); } static void Main() { } }
