// The console as streams of bytes.
using var output = new StreamWriter(Console.OpenStandardOutput());
using var input = new StreamReader(Console.OpenStandardInput());
while (!input.EndOfStream)
    output.WriteLine(input.ReadLine().ToUpper());
