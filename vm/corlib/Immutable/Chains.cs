// The immutable stack, a chain of cells, and the queue that is two such stacks.
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using Hoist;

namespace System.Collections.Immutable;

[DefinedIn(Persistent.Library)]
public static class ImmutableStack
{
    public static ImmutableStack<T> Create<T>() => ImmutableStack<T>.Empty;
    public static ImmutableStack<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableStack<T> Create<T>(params T[] items) => Create(string.Listed(items, nameof(items)));
    public static ImmutableStack<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableStack<T> CreateRange<T>(IEnumerable<T> items) =>
        Check.NotNull(items, nameof(items)).Aggregate(Create<T>(), (stack, item) => stack.Push(item));

    public static IImmutableStack<T> Pop<T>(this IImmutableStack<T> stack, out T value)
    {
        value = stack.Peek();
        return stack.Pop();
    }
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableStack), nameof(ImmutableStack.Create))]
public sealed class ImmutableStack<T> : IImmutableStack<T>
{
    private readonly T top;
    private readonly ImmutableStack<T> rest; // null in the empty one

    private ImmutableStack(T top, ImmutableStack<T> rest) => (this.top, this.rest) = (top, rest);

    public static ImmutableStack<T> Empty { get; } = new(default, null);
    public bool IsEmpty => rest == null;
    public T Peek() => IsEmpty ? throw Persistent.Empty() : top;
    public ImmutableStack<T> Push(T value) => new(value, this);
    public ImmutableStack<T> Pop() => rest ?? throw Persistent.Empty();
    public ImmutableStack<T> Clear() => Empty;

    public ImmutableStack<T> Pop(out T value)
    {
        value = Peek();
        return rest;
    }

    private IEnumerator<T> Items()
    {
        foreach (T item in this)
            yield return item;
    }

    public Enumerator GetEnumerator() => new(this);
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items();
    IEnumerator IEnumerable.GetEnumerator() => Items();
    IImmutableStack<T> IImmutableStack<T>.Push(T value) => Push(value);
    IImmutableStack<T> IImmutableStack<T>.Pop() => Pop();
    IImmutableStack<T> IImmutableStack<T>.Clear() => Clear();

    public struct Enumerator
    {
        private ImmutableStack<T> next, current;

        internal Enumerator(ImmutableStack<T> stack) => next = stack;

        public T Current => current is { IsEmpty: false } ? current.top : throw new InvalidOperationException();

        public bool MoveNext()
        {
            (current, next) = (next, next.rest ?? next);
            return !current.IsEmpty;
        }
    }
}

[DefinedIn(Persistent.Library)]
public static class ImmutableQueue
{
    public static ImmutableQueue<T> Create<T>() => ImmutableQueue<T>.Empty;
    public static ImmutableQueue<T> Create<T>(T item) => Create(new ReadOnlySpan<T>(in item));
    public static ImmutableQueue<T> Create<T>(params T[] items) => Create(string.Listed(items, nameof(items)));
    public static ImmutableQueue<T> Create<T>(params ReadOnlySpan<T> items) => CreateRange(items.ToArray());
    public static ImmutableQueue<T> CreateRange<T>(IEnumerable<T> items) =>
        Check.NotNull(items, nameof(items)).Aggregate(Create<T>(), (queue, item) => queue.Enqueue(item));

    public static IImmutableQueue<T> Dequeue<T>(this IImmutableQueue<T> queue, out T value)
    {
        value = queue.Peek();
        return queue.Dequeue();
    }
}

[DefinedIn(Persistent.Library), CollectionBuilder(typeof(ImmutableQueue), nameof(ImmutableQueue.Create))]
public sealed class ImmutableQueue<T> : IImmutableQueue<T>
{
    // The newest items are on top of the back. The front is empty only if the queue is.
    private readonly ImmutableStack<T> front, back;

    private ImmutableQueue(ImmutableStack<T> front, ImmutableStack<T> back) => (this.front, this.back) = (front, back);

    private ImmutableStack<T> BackInOrder => field ??= ImmutableStack.CreateRange(back);

    public static ImmutableQueue<T> Empty { get; } = new(ImmutableStack<T>.Empty, ImmutableStack<T>.Empty);
    public bool IsEmpty => front.IsEmpty;
    public T Peek() => front.Peek();
    public ImmutableQueue<T> Enqueue(T value) => IsEmpty ? new(front.Push(value), back) : new(front, back.Push(value));
    public ImmutableQueue<T> Dequeue() => !front.Pop().IsEmpty ? new(front.Pop(), back) : back.IsEmpty ? Empty : new(BackInOrder, back.Clear());
    public ImmutableQueue<T> Clear() => Empty;

    public ImmutableQueue<T> Dequeue(out T value)
    {
        value = Peek();
        return Dequeue();
    }

    private IEnumerator<T> Items() => front.Concat(BackInOrder).GetEnumerator();

    public Enumerator GetEnumerator() => new(Items());
    IEnumerator<T> IEnumerable<T>.GetEnumerator() => Items();
    IEnumerator IEnumerable.GetEnumerator() => Items();
    IImmutableQueue<T> IImmutableQueue<T>.Enqueue(T value) => Enqueue(value);
    IImmutableQueue<T> IImmutableQueue<T>.Dequeue() => Dequeue();
    IImmutableQueue<T> IImmutableQueue<T>.Clear() => Clear();

    public struct Enumerator
    {
        private readonly IEnumerator<T> items;

        internal Enumerator(IEnumerator<T> items) => this.items = items;

        public T Current => items.Current;
        public bool MoveNext() => items.MoveNext();
    }
}
