// Structures that are deep along a first field, a last field and closures all free by counting.
using System;

class Node { public Node First; public object Middle; public Node Last; }
struct Pair { public object A, B; }

class Program
{
    static object Nest(int kind, int depth)
    {
        object inner = null;
        for (int i = 0; i < depth; i++)
        {
            object held = inner;
            if (kind == 0) inner = new Node { First = (Node)held, Middle = new byte[i % 300] };
            else if (kind == 1) inner = new Node { Last = (Node)held, Middle = new string('x', i % 150) };
            else if (kind == 2) inner = new Pair { A = held, B = i };
            else if (kind == 3) inner = new object[] { held };
            else if (kind == 4) inner = new[] { new Pair { B = i }, new Pair { A = held } };
            else inner = new Func<object>(() => held);
        }
        return inner;
    }

    static int Length(object item)
    {
        int length = 0;
        for (; item != null; length++)
            item = item is Node node ? node.First ?? node.Last
                 : item is Pair pair ? pair.A
                 : item is object[] array ? array[0]
                 : item is Pair[] pairs ? pairs[1].A
                 : ((Func<object>)item)();
        return length;
    }

    static void Main()
    {
        for (int round = 0; round < 2; round++)
            for (int kind = 0; kind < 6; kind++) Console.WriteLine(Length(Nest(kind, 12000 + kind)));
    }
}
