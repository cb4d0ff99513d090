new Derived().Use(2);

class Base
{
    readonly int[] cells = new int[4];
    public virtual int this[int index, int offset = 0] { get => cells[index + offset]; set => cells[index + offset] = value; }
    public virtual event Action Changed;
    protected void Raise() => Changed?.Invoke();
}

class Derived : Base
{
    public override int this[int index, int offset = 0] { get => -1; set { } }
    public override event Action Changed { add { } remove { } }

    public void Use(int index)
    {
        Action act = () =>
        {
            base[index] = 5;
            base[index, offset: 0] += index;
            base.Changed += () => Console.WriteLine(base[index - 1, 1]);
        };
        act();
        Raise();
    }
}
