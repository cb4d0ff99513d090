class Program
{
    struct S
    {
        int x;
        public ref int M() => ref x;
    }
    static void Main() { }
}
