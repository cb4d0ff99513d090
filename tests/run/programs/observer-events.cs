// Events, caller names and unsubscribing a local function.
using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Runtime.CompilerServices;

class Model : INotifyPropertyChanged
{
    public event PropertyChangedEventHandler? PropertyChanged;
    public event EventHandler<(string Name, int Old)>? Grew;
    int size; string name = "";
    public int Size { get => size; set { int old = size; if (Set(ref size, value) && value > old) Grew?.Invoke(this, (Name, old)); } }
    public string Name { get => name; set => Set(ref name, value ?? throw new ArgumentNullException(nameof(value))); }
    bool Set<T>(ref T slot, T value, [CallerMemberName] string? property = null)
    {
        if (EqualityComparer<T>.Default.Equals(slot, value)) return false;
        slot = value;
        PropertyChanged?.Invoke(this, new(property));
        return true;
    }
}
sealed class Subscription(Action undo) : IDisposable { public void Dispose() => undo(); }
class Program
{
    static void Main()
    {
        var model = new Model();
        model.Grew += static (sender, e) => Console.WriteLine($"{e.Name} grew from {e.Old} to {((Model)sender!).Size}");
        void Changed(object? s, PropertyChangedEventArgs e) => Console.WriteLine(e.PropertyName);
        model.PropertyChanged += Changed;
        using (new Subscription(() => model.PropertyChanged -= Changed)) { model.Name = "m"; model.Size++; model.Size = 1; }
        model.Size *= 5;
        try { model.Name = null!; } catch (ArgumentException e) { Console.WriteLine(e.Message); }
    }
}
