// An arithmetic grammar built from combinators, run over one long expression.
using System;
using System.Collections.Generic;
using System.Text;

class Result<T>
{
    public readonly T Value;
    public readonly int Next;
    public Result(T value, int next) { Value = value; Next = next; }
}

delegate Result<T> Parser<T>(string text, int position);

static class Parse
{
    public static Parser<char> Char(Func<char, bool> accepts)
    {
        return (text, at) => at < text.Length && accepts(text[at]) ? new Result<char>(text[at], at + 1) : null;
    }

    public static Parser<T> Return<T>(T value) { return (text, at) => new Result<T>(value, at); }

    public static Parser<U> Then<T, U>(this Parser<T> first, Func<T, Parser<U>> rest)
    {
        return (text, at) =>
        {
            Result<T> result = first(text, at);
            return result == null ? null : rest(result.Value)(text, result.Next);
        };
    }

    public static Parser<U> Map<T, U>(this Parser<T> parser, Func<T, U> convert) { return parser.Then(value => Return(convert(value))); }

    public static Parser<T> Or<T>(this Parser<T> first, Parser<T> second) { return (text, at) => first(text, at) ?? second(text, at); }

    public static Parser<int> Chain(Parser<int> operand, Parser<Func<int, int, int>> op)
    {
        return operand.Then(first => Rest(first, operand, op));
    }

    static Parser<int> Rest(int left, Parser<int> operand, Parser<Func<int, int, int>> op)
    {
        return op.Then(apply => operand.Then(right => Rest(apply(left, right), operand, op))).Or(Return(left));
    }
}

class Program
{
    static Parser<Func<int, int, int>> Operator(char sign, Func<int, int, int> apply) { return Parse.Char(c => c == sign).Map(c => apply); }

    static void Main()
    {
        Parser<int> sum = null;
        Parser<int> digit = Parse.Char(c => c >= '0' && c <= '9').Map(c => c - '0');
        Parser<int> group = Parse.Char(c => c == '(').Then(open => sum.Then(value => Parse.Char(c => c == ')').Map(close => value)));
        Parser<int> product = Parse.Chain(digit.Or(group), Operator('*', (a, b) => a * b % 1009));
        sum = Parse.Chain(product, Operator('+', (a, b) => a + b).Or(Operator('-', (a, b) => a - b)));
        var text = new StringBuilder("1");
        for (int i = 0; i < 40; i++) text.Append("+(").Append(i % 10).Append("*7-").Append(i % 7).Append(")*3");
        string source = text.ToString();
        long total = 0;
        for (int round = 0; round < 20000; round++) total += sum(source, 0).Value;
        Console.WriteLine(total);
    }
}
