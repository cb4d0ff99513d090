ReadOnlySpan<byte> text = "é"u8 + "b"u8 + ("c"u8 + ""u8);
Console.WriteLine(string.Join(" ", text.ToArray()));
