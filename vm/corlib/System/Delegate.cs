// Delegates. The VM supplies each delegate type's constructor and Invoke, and relies on these three fields.
// A multicast delegate has the array of its parts as its target, and its type's invoker as its method.
using System.Reflection;
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public abstract class Delegate : ICloneable
{
    private object _target;
    private int _method;
    private int _cacheOffset;

    private protected Delegate() { }

    // No other target can be an array of these, and storing into one needs no type check.
    private struct Part
    {
        internal Delegate Call;
    }

    // Null unless this is a multicast delegate.
    private Part[] Parts => _target as Part[];

    private Delegate Last
    {
        get
        {
            Part[] parts = Parts;
            return parts == null ? this : parts[parts.Length - 1].Call;
        }
    }

    public object Target => Last._target;

    public MethodInfo Method => new RuntimeMethodInfo(Last._method);

    public bool HasSingleTarget => Parts == null;

    public virtual Delegate[] GetInvocationList()
    {
        Part[] parts = Parts;
        if (parts == null)
            return new Delegate[] { this };
        Delegate[] list = new Delegate[parts.Length];
        for (int i = 0; i < list.Length; i++)
            list[i] = parts[i].Call;
        return list;
    }

    public static InvocationListEnumerator<TDelegate> EnumerateInvocationList<TDelegate>(TDelegate d) where TDelegate : Delegate => new(d);

    public struct InvocationListEnumerator<TDelegate> where TDelegate : Delegate
    {
        private readonly Delegate _whole;
        private int _next;

        internal InvocationListEnumerator(Delegate whole) => _whole = whole;

        public TDelegate Current { get; private set; }
        public InvocationListEnumerator<TDelegate> GetEnumerator() => this;

        public bool MoveNext()
        {
            Part[] parts = _whole?.Parts;
            if ((object)_whole == null || _next == (parts?.Length ?? 1))
                return false;
            Current = (TDelegate)(parts == null ? _whole : parts[_next].Call);
            _next++;
            return true;
        }
    }

    public virtual object Clone() => Create(_target, _method);

    public object DynamicInvoke(params object[] args) =>
        Invoker.Invoke(Native.DelegateInvoke(Intrinsics.TypeHandleOf(this)), this, args ?? Array.Empty<object>());

    private Delegate Create(object target, int method) => Create(Intrinsics.TypeHandleOf(this), target, method);

    internal static Delegate Create(int type, object target, int method)
    {
        object created = Hoist.Runtime.Allocated(Native.AllocateObject(type));
        Delegate result = Unsafe.As<Delegate>(created);
        result._target = target;
        result._method = method;
        return result;
    }

    private static void CheckSameType(Delegate a, Delegate b)
    {
        if (Intrinsics.TypeHandleOf(a) != Intrinsics.TypeHandleOf(b))
            Throw.Argument("Delegates must be of the same type.");
    }

    public static Delegate Combine(Delegate a, Delegate b)
    {
        if ((object)a == null || (object)b == null)
            return a ?? b;
        CheckSameType(a, b);
        Part[] first = a.Parts, second = b.Parts;
        int firstCount = first == null ? 1 : first.Length;
        Part[] parts = new Part[firstCount + (second == null ? 1 : second.Length)];
        Place(a, first, parts, 0);
        Place(b, second, parts, firstCount);
        return a.Create(parts, first != null ? a._method : Native.MulticastInvoker(Intrinsics.TypeHandleOf(a)));
    }

    private static void Place(Delegate source, Part[] sourceParts, Part[] parts, int index)
    {
        if (sourceParts == null)
            parts[index].Call = source;
        else
            for (int i = 0; i < sourceParts.Length; i++)
                parts[index + i] = sourceParts[i];
    }

    public static Delegate Combine(params Delegate[] delegates) => Combine(new ReadOnlySpan<Delegate>(delegates));

    public static Delegate Combine(params ReadOnlySpan<Delegate> delegates)
    {
        Delegate combined = null;
        for (int i = 0; i < delegates.Length; i++)
            combined = Combine(combined, delegates[i]);
        return combined;
    }

    // Removes the last occurrence of value's whole invocation list.
    public static Delegate Remove(Delegate source, Delegate value)
    {
        if ((object)source == null || (object)value == null)
            return source;
        CheckSameType(source, value);
        Part[] parts = source.Parts;
        if (parts == null)
            return source.SameCall(value) ? null : source;
        Part[] removed = value.Parts;
        int count = removed == null ? 1 : removed.Length;
        for (int start = parts.Length - count; start >= 0; start--)
        {
            if (removed == null ? parts[start].Call.SameCall(value) : SameCalls(parts, start, removed))
                return source.Without(parts, start, count);
        }
        return source;
    }

    private Delegate Without(Part[] parts, int start, int count)
    {
        int remaining = parts.Length - count;
        if (remaining <= 1)
            return remaining == 0 ? null : parts[start == 0 ? count : 0].Call;
        Part[] kept = new Part[remaining];
        for (int i = 0; i < kept.Length; i++)
            kept[i] = parts[i < start ? i : i + count];
        return Create(kept, _method);
    }

    public static Delegate RemoveAll(Delegate source, Delegate value)
    {
        Delegate before;
        do
        {
            before = source;
            source = Remove(source, value);
        }
        while ((object)source != (object)before);
        return source;
    }

    private bool SameCall(Delegate other) => _method == other._method && _target == other._target;

    private static bool SameCalls(Part[] parts, int start, Part[] wanted)
    {
        for (int i = 0; i < wanted.Length; i++)
        {
            if (!parts[start + i].Call.SameCall(wanted[i].Call))
                return false;
        }
        return true;
    }

    public override bool Equals(object obj)
    {
        if (obj == null || Intrinsics.TypeHandleOf(obj) != Intrinsics.TypeHandleOf(this))
            return false;
        Delegate other = Unsafe.As<Delegate>(obj);
        if (SameCall(other))
            return true;
        Part[] parts = Parts, otherParts = other.Parts;
        return parts != null && otherParts != null && parts.Length == otherParts.Length && SameCalls(parts, 0, otherParts);
    }

    public override int GetHashCode()
    {
        Delegate last = Last;
        return HashCode.Mix(last._method, RuntimeHelpers.GetHashCode(last._target));
    }

    public static bool operator ==(Delegate d1, Delegate d2) => Equals(d1, d2);
    public static bool operator !=(Delegate d1, Delegate d2) => !Equals(d1, d2);
}

public abstract class MulticastDelegate : Delegate
{
    private protected MulticastDelegate() { }

    public sealed override Delegate[] GetInvocationList() => base.GetInvocationList();
    public sealed override bool Equals(object obj) => base.Equals(obj);
    public sealed override int GetHashCode() => base.GetHashCode();

    public static bool operator ==(MulticastDelegate d1, MulticastDelegate d2) => Equals(d1, d2);
    public static bool operator !=(MulticastDelegate d1, MulticastDelegate d2) => !Equals(d1, d2);
}
