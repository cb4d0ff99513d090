// The untyped interfaces of tuples, written once over their boxed fields.
using System;
using System.Collections;
using System.Runtime.CompilerServices;
using System.Text;

namespace Hoist;

internal interface ITupleItems : ITuple, IStructuralEquatable, IStructuralComparable
{
    // The fields. An eighth is the tuple that holds the rest.
    object[] Items { get; }

    int ITuple.Length => TupleItems.Length(Items);
    object ITuple.this[int index] => TupleItems.Item(Items, index);
    bool IStructuralEquatable.Equals(object other, IEqualityComparer comparer) => TupleItems.Equal(this, other, comparer);
    int IStructuralEquatable.GetHashCode(IEqualityComparer comparer) => ((IStructuralEquatable)Items).GetHashCode(comparer);
    int IStructuralComparable.CompareTo(object other, IComparer comparer) => TupleItems.Compare(this, other, comparer);
}

internal static class TupleItems
{
    private const int RestIndex = 7;

    private static object[] Rest(object[] items) =>
        items.Length > RestIndex && items[RestIndex] is ITupleItems rest ? rest.Items : null;

    internal static int Length(object[] items) => Rest(items) == null ? items.Length : RestIndex + Length(Rest(items));

    internal static object Item(object[] items, int index) =>
        index >= RestIndex && Rest(items) != null ? Item(Rest(items), index - RestIndex) : items[index];

    internal static bool Equal(ITupleItems tuple, object other, IEqualityComparer comparer) =>
        SameShape(tuple, other) && ((IStructuralEquatable)tuple.Items).Equals(((ITupleItems)other).Items, comparer);

    internal static int Compare(ITupleItems tuple, object other, IComparer comparer)
    {
        if (other == null)
            return 1;
        if (!SameShape(tuple, other))
            Throw.Argument("Argument must be of type " + tuple.GetType().ToString() + ".", nameof(other));
        return ((IStructuralComparable)tuple.Items).CompareTo(((ITupleItems)other).Items, comparer);
    }

    private static bool SameShape(ITupleItems tuple, object other) => other is ITupleItems && Shape(other) == Shape(tuple);

    // The tuple type itself, for an object of a class derived from it.
    private static int Shape(object tuple)
    {
        int type = Intrinsics.TypeHandleOf(tuple);
        while (!(tuple is ValueType) && Native.TypeBase(type) != Intrinsics.TypeHandle<object>())
            type = Native.TypeBase(type);
        return type;
    }

    internal static string Text(ITupleItems tuple)
    {
        object[] items = tuple.Items;
        StringBuilder text = StringBuilder.Rent().Append('(');
        for (int i = 0, count = Length(items); i < count; i++)
            text.Append(i == 0 ? "" : ", ").Append(Item(items, i));
        return text.Append(')').Finish();
    }
}
