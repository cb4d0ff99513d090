return;
class Base { public virtual int Size { get; set; } }
class Derived : Base { public override int Size { get; } }
