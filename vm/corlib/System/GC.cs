// The collector and weak references. Counting frees most objects at once; a collection finds the cycles, and
// is the only time that weak targets and finalizable objects die.
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public enum GCCollectionMode
{
    Default,
    Forced,
    Optimized,
    Aggressive,
}

public static class GC
{
    public static int MaxGeneration => 2;

    public static void Collect() => Native.Collect();

    public static void Collect(int generation)
    {
        Throw.IfNegative(generation, nameof(generation));
        Native.Collect();
    }

    public static void Collect(int generation, GCCollectionMode mode) => Collect(generation);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking) => Collect(generation);
    public static void Collect(int generation, GCCollectionMode mode, bool blocking, bool compacting) => Collect(generation);

    public static int CollectionCount(int generation)
    {
        Throw.IfNegative(generation, nameof(generation));
        return generation > MaxGeneration ? 0 : Native.CollectionCount();
    }

    // The heap has no generations, so an object ages from the first time that its own is asked for.
    public static int GetGeneration(object obj)
    {
        Throw.IfNull(obj, nameof(obj));
        int now = Native.CollectionCount();
        return Math.Min(now - (int)Ages.FirstSeen.GetOrAdd(obj, (object)now), MaxGeneration);
    }

    public static int GetGeneration(WeakReference wo)
    {
        Throw.IfNull(wo?.Target, nameof(wo));
        return GetGeneration(wo.Target);
    }

    private static class Ages
    {
        internal static readonly ConditionalWeakTable<object, object> FirstSeen = new();
    }

    public static long GetAllocatedBytesForCurrentThread() => Native.AllocatedBytes();
    public static long GetTotalAllocatedBytes(bool precise = false) => Native.AllocatedBytes();

    public static long GetTotalMemory(bool forceFullCollection)
    {
        if (forceFullCollection)
        {
            Collect();
            WaitForPendingFinalizers();
            Collect();
        }
        return Native.LiveBytes();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    public static void KeepAlive(object obj) { }

    public static void WaitForPendingFinalizers() => Hoist.Runtime.RunFinalizers();

    public static void SuppressFinalize(object obj)
    {
        Throw.IfNull(obj, nameof(obj));
        Native.SetFinalizable(obj, false);
    }

    public static void ReRegisterForFinalize(object obj)
    {
        Throw.IfNull(obj, nameof(obj));
        Native.SetFinalizable(obj, true);
    }

    // Hints, which counting has no use for.
    public static void AddMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);
    public static void RemoveMemoryPressure(long bytesAllocated) =>
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(bytesAllocated);

    public static T[] AllocateArray<T>(int length, bool pinned = false) => new T[length];
    public static T[] AllocateUninitializedArray<T>(int length, bool pinned = false) => new T[length];
}

// The collector frees the handle along with its owner.
internal readonly struct WeakHandle
{
    private readonly int _handle;

    internal readonly bool TracksResurrection;

    internal WeakHandle(object owner, object target, bool tracksResurrection)
    {
        TracksResurrection = tracksResurrection;
        _handle = Native.WeakCreate(owner, tracksResurrection);
        Native.WeakSetTarget(_handle, target);
    }

    // The handle is 0 in an object whose constructor has not run.
    internal object Target
    {
        get => _handle == 0 ? null : Native.WeakTarget(_handle);
        set
        {
            if (_handle == 0)
                Throw.InvalidOperation("Handle is not initialized.");
            Native.WeakSetTarget(_handle, value);
        }
    }
}

public class WeakReference
{
    private WeakHandle _handle;

    public WeakReference(object target) : this(target, false) { }
    public WeakReference(object target, bool trackResurrection) => _handle = new WeakHandle(this, target, trackResurrection);

    public virtual bool IsAlive => _handle.Target != null;
    public virtual bool TrackResurrection => _handle.TracksResurrection;

    public virtual object Target
    {
        get => _handle.Target;
        set => _handle.Target = value;
    }
}

public sealed class WeakReference<T> where T : class
{
    private WeakHandle _handle;

    public WeakReference(T target) : this(target, false) { }
    public WeakReference(T target, bool trackResurrection) => _handle = new WeakHandle(this, target, trackResurrection);

    public void SetTarget(T target) => _handle.Target = target;

    public bool TryGetTarget(out T target)
    {
        target = Unsafe.As<T>(_handle.Target);
        return target != null;
    }
}
