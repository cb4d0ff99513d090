// C# 2 delegates, boxing and the old collections.
using System;
using System.Collections;
using System.IO;

public class MachineException : ApplicationException
{
    public readonly int Position;
    public MachineException(string message, int position, Exception inner) : base(message, inner) { this.Position = position; }
}

public class Machine
{
    delegate object Operation(params object[] operands);
    struct Entry { public int Arity; public Operation Run; public Entry(int arity, Operation run) { Arity = arity; Run = run; } }
    private Hashtable words = new Hashtable();
    private Stack stack = new Stack();

    static object Add(params object[] o) { return (o[0] is string || o[1] is string) ? (object)String.Concat(o[0], o[1]) : Convert.ToDouble(o[0]) + Convert.ToDouble(o[1]); }
    public Machine(TextWriter output)
    {
        words.Add("+", new Entry(2, new Operation(Add)));
        words["/"] = new Entry(2, delegate(object[] o) { return (int)o[0] / (int)o[1]; });
        words["."] = new Entry(1, delegate(object[] o) { output.WriteLine("{0} ({1})", o[0], o[0].GetType().Name); return null; });
    }
    public void Run(string program)
    {
        int position = 0;
        foreach (string word in program.Split(' '))
        {
            try
            {
                if (!words.ContainsKey(word)) { stack.Push(Char.IsDigit(word, 0) ? (object)Int32.Parse(word) : word); continue; }
                Entry entry = (Entry)words[word];
                object[] operands = new object[entry.Arity];
                for (int i = operands.Length; i-- > 0; ) operands[i] = stack.Pop();
                object result = entry.Run(operands);
                if (result != null) stack.Push(result);
            }
            catch (SystemException e) { throw new MachineException("'" + word + "' failed", position, e); }
            finally { position++; }
        }
    }
    public static void Main()
    {
        foreach (string program in new string[] { "1 2 + . a 7 2 / + .", "1 0 /", "+" })
            try { new Machine(Console.Out).Run(program); }
            catch (MachineException e) { Console.WriteLine(e.Message + " at " + e.Position + ": " + e.InnerException.Message); }
    }
}
