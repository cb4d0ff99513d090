// Value tuples. What does not need the item types is shared, in TupleItems.
using System.Collections;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Hoist;

namespace System;

public struct ValueTuple : IEquatable<ValueTuple>, IComparable<ValueTuple>, IComparable, IStructuralEquatable,
    IStructuralComparable, ITuple, ITupleItems
{
    public bool Equals(ValueTuple other) => true;
    public override bool Equals(object obj) => obj is ValueTuple;
    public override int GetHashCode() => 0;
    public int CompareTo(ValueTuple other) => 0;
    public override string ToString() => "()";

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[0];

    public static ValueTuple Create() => default(ValueTuple);
    public static ValueTuple<T1> Create<T1>(T1 item1) =>
        new ValueTuple<T1>(item1);
    public static ValueTuple<T1, T2> Create<T1, T2>(T1 item1, T2 item2) =>
        new ValueTuple<T1, T2>(item1, item2);
    public static ValueTuple<T1, T2, T3> Create<T1, T2, T3>(T1 item1, T2 item2, T3 item3) =>
        new ValueTuple<T1, T2, T3>(item1, item2, item3);
    public static ValueTuple<T1, T2, T3, T4> Create<T1, T2, T3, T4>(
        T1 item1, T2 item2, T3 item3, T4 item4) =>
        new ValueTuple<T1, T2, T3, T4>(item1, item2, item3, item4);
    public static ValueTuple<T1, T2, T3, T4, T5> Create<T1, T2, T3, T4, T5>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5) =>
        new ValueTuple<T1, T2, T3, T4, T5>(item1, item2, item3, item4, item5);
    public static ValueTuple<T1, T2, T3, T4, T5, T6> Create<T1, T2, T3, T4, T5, T6>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6) =>
        new ValueTuple<T1, T2, T3, T4, T5, T6>(item1, item2, item3, item4, item5, item6);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7> Create<T1, T2, T3, T4, T5, T6, T7>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7) =>
        new ValueTuple<T1, T2, T3, T4, T5, T6, T7>(item1, item2, item3, item4, item5, item6, item7);
    public static ValueTuple<T1, T2, T3, T4, T5, T6, T7, ValueTuple<T8>> Create<T1, T2, T3, T4, T5, T6, T7, T8>(
        T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, T8 item8) =>
        new ValueTuple<T1, T2, T3, T4, T5, T6, T7, ValueTuple<T8>>(item1, item2, item3, item4, item5, item6, item7,
            Create(item8));
}

public struct ValueTuple<T1> :
    IEquatable<ValueTuple<T1>>, IComparable<ValueTuple<T1>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;

    public ValueTuple(T1 item1)
    {
        Item1 = item1;
    }

    public bool Equals(ValueTuple<T1> other) =>
        Defaults.Equal(Item1, other.Item1);

    public int CompareTo(ValueTuple<T1> other) => Defaults.Compare(Item1, other.Item1);

    public override bool Equals(object obj) => obj is ValueTuple<T1> other && Equals(other);
    public override int GetHashCode() => HashCode.Of(Item1);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2> :
    IEquatable<ValueTuple<T1, T2>>, IComparable<ValueTuple<T1, T2>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;

    public ValueTuple(T1 item1, T2 item2)
    {
        Item1 = item1;
        Item2 = item2;
    }

    public bool Equals(ValueTuple<T1, T2> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2);

    public int CompareTo(ValueTuple<T1, T2> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3> :
    IEquatable<ValueTuple<T1, T2, T3>>, IComparable<ValueTuple<T1, T2, T3>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;

    public ValueTuple(T1 item1, T2 item2, T3 item3)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
    }

    public bool Equals(ValueTuple<T1, T2, T3> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3);

    public int CompareTo(ValueTuple<T1, T2, T3> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4> :
    IEquatable<ValueTuple<T1, T2, T3, T4>>, IComparable<ValueTuple<T1, T2, T3, T4>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4);

    public int CompareTo(ValueTuple<T1, T2, T3, T4> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        order = order != 0 ? order : Defaults.Compare(Item4, other.Item4);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5>>, IComparable<ValueTuple<T1, T2, T3, T4, T5>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        order = order != 0 ? order : Defaults.Compare(Item4, other.Item4);
        order = order != 0 ? order : Defaults.Compare(Item5, other.Item5);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        order = order != 0 ? order : Defaults.Compare(Item4, other.Item4);
        order = order != 0 ? order : Defaults.Compare(Item5, other.Item5);
        order = order != 0 ? order : Defaults.Compare(Item6, other.Item6);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) &&
        Defaults.Equal(Item7, other.Item7);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        order = order != 0 ? order : Defaults.Compare(Item4, other.Item4);
        order = order != 0 ? order : Defaults.Compare(Item5, other.Item5);
        order = order != 0 ? order : Defaults.Compare(Item6, other.Item6);
        order = order != 0 ? order : Defaults.Compare(Item7, other.Item7);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7 };
}

[StructLayout(LayoutKind.Auto)]
public struct ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> :
    IEquatable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>, IComparable<ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest>>,
    IComparable, IStructuralEquatable, IStructuralComparable, ITuple, ITupleItems where TRest : struct
{
    public T1 Item1;
    public T2 Item2;
    public T3 Item3;
    public T4 Item4;
    public T5 Item5;
    public T6 Item6;
    public T7 Item7;
    public TRest Rest;

    public ValueTuple(T1 item1, T2 item2, T3 item3, T4 item4, T5 item5, T6 item6, T7 item7, TRest rest)
    {
        Item1 = item1;
        Item2 = item2;
        Item3 = item3;
        Item4 = item4;
        Item5 = item5;
        Item6 = item6;
        Item7 = item7;
        Rest = rest;
    }

    public bool Equals(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other) =>
        Defaults.Equal(Item1, other.Item1) && Defaults.Equal(Item2, other.Item2) && Defaults.Equal(Item3, other.Item3) &&
        Defaults.Equal(Item4, other.Item4) && Defaults.Equal(Item5, other.Item5) && Defaults.Equal(Item6, other.Item6) &&
        Defaults.Equal(Item7, other.Item7) && Defaults.Equal(Rest, other.Rest);

    public int CompareTo(ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other)
    {
        int order = Defaults.Compare(Item1, other.Item1);
        order = order != 0 ? order : Defaults.Compare(Item2, other.Item2);
        order = order != 0 ? order : Defaults.Compare(Item3, other.Item3);
        order = order != 0 ? order : Defaults.Compare(Item4, other.Item4);
        order = order != 0 ? order : Defaults.Compare(Item5, other.Item5);
        order = order != 0 ? order : Defaults.Compare(Item6, other.Item6);
        order = order != 0 ? order : Defaults.Compare(Item7, other.Item7);
        order = order != 0 ? order : Defaults.Compare(Rest, other.Rest);
        return order;
    }

    public override bool Equals(object obj) => obj is ValueTuple<T1, T2, T3, T4, T5, T6, T7, TRest> other && Equals(other);
    public override int GetHashCode() => HashCode.Combine(Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest);
    public override string ToString() => TupleItems.Text(this);

    int IComparable.CompareTo(object other) => TupleItems.Compare(this, other, Comparer.Default);
    object[] ITupleItems.Items => new object[] { Item1, Item2, Item3, Item4, Item5, Item6, Item7, Rest };
}
