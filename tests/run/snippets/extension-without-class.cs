public static Func<T> Once<T>(this Func<T> make)
{
    bool made = false;
    T value = default;
    return () => made ? value : (made = true) ? value = make() : value;
}
static int Twice(this int n) => n * 2;
private static int calls;

var once = new Func<int>(() => ++calls).Once();
Console.WriteLine(once() + " " + once().Twice());
