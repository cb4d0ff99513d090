using var stream = new Pipe();
class Pipe : IAsyncDisposable { public ValueTask DisposeAsync() => default; }
