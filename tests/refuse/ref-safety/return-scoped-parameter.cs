class Program
{
    static ref int M(scoped ref int x) => ref x;
    static void Main() { }
}
