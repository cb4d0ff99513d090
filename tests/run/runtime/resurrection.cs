// A finalizer brings its object back. Only a handle that tracks resurrection still finds it.
using System.Runtime.CompilerServices;

class Phoenix
{
    public static Phoenix Returned;
    public readonly string[] Feathers = { new string('f', 2) };
    public Phoenix Self;

    ~Phoenix()
    {
        Console.WriteLine("finalized " + Feathers[0]);
        Returned = this;
    }
}

class Program
{
    static WeakReference plain, tracking;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Make()
    {
        var bird = new Phoenix();
        bird.Self = bird;
        plain = new WeakReference(bird);
        tracking = new WeakReference(bird, trackResurrection: true);
        GC.SuppressFinalize(new Phoenix());
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Drop(bool again)
    {
        if (again) GC.ReRegisterForFinalize(Phoenix.Returned);
        Phoenix.Returned = null;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    static void Collect()
    {
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine($"{plain.IsAlive} {tracking.IsAlive} {Phoenix.Returned != null}");
    }

    static void Main()
    {
        Make();
        Collect();
        Drop(again: true);
        Collect();
        Drop(again: false);
        Collect();
    }
}
