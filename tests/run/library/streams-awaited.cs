// The asynchronous members of streams, readers and writers.
var stream = new MemoryStream();
await using (var writer = new StreamWriter(stream, leaveOpen: true))
    await writer.WriteLineAsync("first");
await stream.WriteAsync("second"u8.ToArray());
await stream.FlushAsync();

var copy = new MemoryStream();
stream.Position = 0;
await stream.CopyToAsync(copy);
copy.Position = 0;
var start = new byte[2];
Console.WriteLine($"{await copy.ReadAsync(start, 0, 2)} {(char)start[1]}");
Console.WriteLine(await new StreamReader(copy).ReadLineAsync(CancellationToken.None));
Console.WriteLine(copy.ReadAsync(start, 0, 2, new CancellationToken(true)).Status);
try { copy.ReadExactly(start); }
catch (EndOfStreamException error) { Console.WriteLine(error.Message); }
