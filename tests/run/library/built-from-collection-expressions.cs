// The read-only and immutable types that a collection expression can make.
using System.Collections.Immutable;
using System.Collections.ObjectModel;

IImmutableList<int> list = [2, 1];
IImmutableSet<int> set = [.. list, 1];
IImmutableStack<int> stack = [1, 2];
IImmutableQueue<int> queue = [1, 2];
ImmutableDictionary<int, string> map = [new(1, "a"), new(1, "b")];
ReadOnlyCollection<int> collection = [3, 4];
ReadOnlySet<int> distinct = [5, 5];
Console.WriteLine(string.Join(" ", new IEnumerable<int>[] { list, set, stack, queue, collection, distinct }.Select(items => string.Concat(items))) + " " + map[1]);
