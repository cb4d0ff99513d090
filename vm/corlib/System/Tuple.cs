// The tuple classes. What does not need the item types is shared, in TupleItems.
using System.Collections;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Hoist;

namespace System;

public static class Tuple
{
    public static Tuple<T1> Create<T1>(T1 item1) =>
        new Tuple<T1>(item1);
    public static Tuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) =>
        new Tuple<T1, T2>(item1, item2);
    public static Tuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
        new Tuple<T1, T2, T3>(item1, item2, item3);
    public static Tuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(
        T1 item1, T2 item2, T3 item3, T4 item4) =>
        new Tuple<T1, T2, T3, T4>(item1, item2, item3, item4);
    public static Tuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new Tuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
    public static Tuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new Tuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new Tuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
    public static Tuple<T1, T2, T3, T4, T5, T6, T7, Tuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new Tuple<T1, T2, T3, T4, T5, T6, T7, Tuple<T8>>(item1, item2, item3, item4, item5, item6, item7, Create(item8));
}

public class Tuple<T1>(T1 item1)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Of(Item1);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1 };
}

public class Tuple<T1, T2>(T1 item1, T2 item2)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2 };
}

public class Tuple<T1, T2, T3>(T1 item1, T2 item2, T3 item3)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3 };
}

public class Tuple<T1, T2, T3, T4>(T1 item1, T2 item2, T3 item3, T4 item4)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4 };
}

public class Tuple<T1, T2, T3, T4, T5>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5 };
}

public class Tuple<T1, T2, T3, T4, T5, T6>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6 };
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;
    public T7 Item7 { get; } = item7;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7 };
}

public class Tuple<T1, T2, T3, T4, T5, T6, T7, TRest>(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    : IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1 { get; } = item1;
    public T2 Item2 { get; } = item2;
    public T3 Item3 { get; } = item3;
    public T4 Item4 { get; } = item4;
    public T5 Item5 { get; } = item5;
    public T6 Item6 { get; } = item6;
    public T7 Item7 { get; } = item7;
    public TRest Rest { get; } = rest;

    public override bool Equals(object obj) => TupleItems.Equal(this, obj, EqualityComparer<object>.Default);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest };
}

public static class TupleExtensions
{
    public static Tuple<T1> ToTuple<T1>(this ValueTuple<T1> value) =>
        Tuple.Create(value.Item1);

    public static ValueTuple<T1> ToValueTuple<T1>(this Tuple<T1> value) =>
        ValueTuple.Create(value.Item1);

    public static void Deconstruct<T1>(this Tuple<T1> value,
        out T1 item1) =>
        item1 = value.Item1;

    public static Tuple<T1, T2> ToTuple<T1, T2>(this ValueTuple<T1, T2> value) =>
        Tuple.Create(value.Item1, value.Item2);

    public static ValueTuple<T1, T2> ToValueTuple<T1, T2>(this Tuple<T1, T2> value) =>
        ValueTuple.Create(value.Item1, value.Item2);

    public static void Deconstruct<T1, T2>(this Tuple<T1, T2> value,
        out T1 item1, out T2 item2) =>
        (item1, item2) = value.ToValueTuple();

    public static Tuple<T1, T2, T3> ToTuple<T1, T2, T3>(this ValueTuple<T1, T2, T3> value) =>
        Tuple.Create(value.Item1, value.Item2, value.Item3);

    public static ValueTuple<T1, T2, T3> ToValueTuple<T1, T2, T3>(this Tuple<T1, T2, T3> value) =>
        ValueTuple.Create(value.Item1, value.Item2, value.Item3);

    public static void Deconstruct<T1, T2, T3>(this Tuple<T1, T2, T3> value,
        out T1 item1, out T2 item2, out T3 item3) =>
        (item1, item2, item3) = value.ToValueTuple();

    public static Tuple<T1, T2, T3, T4> ToTuple<T1, T2, T3, T4>(this ValueTuple<T1, T2, T3, T4> value) =>
        Tuple.Create(value.Item1, value.Item2, value.Item3, value.Item4);

    public static ValueTuple<T1, T2, T3, T4> ToValueTuple<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value) =>
        ValueTuple.Create(value.Item1, value.Item2, value.Item3, value.Item4);

    public static void Deconstruct<T1, T2, T3, T4>(this Tuple<T1, T2, T3, T4> value,
        out T1 item1, out T2 item2, out T3 item3, out T4 item4) =>
        (item1, item2, item3, item4) = value.ToValueTuple();

    public static Tuple<T1, T2, T3, T4, T5> ToTuple<T1, T2, T3, T4, T5>(this ValueTuple<T1, T2, T3, T4, T5> value) =>
        Tuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);

    public static ValueTuple<T1, T2, T3, T4, T5> ToValueTuple<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value) =>
        ValueTuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5);

    public static void Deconstruct<T1, T2, T3, T4, T5>(this Tuple<T1, T2, T3, T4, T5> value,
        out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5) =>
        (item1, item2, item3, item4, item5) = value.ToValueTuple();

    public static Tuple<T1, T2, T3, T4, T5, T6> ToTuple<T1, T2, T3, T4, T5, T6>(this ValueTuple<T1, T2, T3, T4, T5, T6> value) =>
        Tuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6);

    public static ValueTuple<T1, T2, T3, T4, T5, T6> ToValueTuple<T1, T2, T3, T4, T5,
        T6>(this Tuple<T1, T2, T3, T4, T5, T6> value) =>
        ValueTuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6);

    public static void Deconstruct<T1, T2, T3, T4, T5, T6>(this Tuple<T1, T2, T3, T4, T5, T6> value,
        out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6) =>
        (item1, item2, item3, item4, item5, item6) = value.ToValueTuple();

    public static Tuple<T1, T2, T3, T4, T5, T6, T7> ToTuple<T1, T2, T3, T4, T5, T6,
        T7>(this ValueTuple<T1, T2, T3, T4, T5, T6, T7> value) =>
        Tuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6, value.Item7);

    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> ToValueTuple<T1, T2, T3, T4, T5, T6,
        T7>(this Tuple<T1, T2, T3, T4, T5, T6, T7> value) =>
        ValueTuple.Create(value.Item1, value.Item2, value.Item3, value.Item4, value.Item5, value.Item6, value.Item7);

    public static void Deconstruct<T1, T2, T3, T4, T5, T6, T7>(this Tuple<T1, T2, T3, T4, T5, T6, T7> value,
        out T1 item1, out T2 item2, out T3 item3, out T4 item4, out T5 item5, out T6 item6, out T7 item7) =>
        (item1, item2, item3, item4, item5, item6, item7) = value.ToValueTuple();
}
