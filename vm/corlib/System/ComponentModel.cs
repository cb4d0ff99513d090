// Change notification, components, and the attributes that describe members to tools.
using System.Collections.Generic;
using Hoist;

namespace System.ComponentModel;

[DefinedIn("System.ObjectModel")]
public interface INotifyPropertyChanged
{
    event PropertyChangedEventHandler PropertyChanged;
}

[DefinedIn("System.ObjectModel")]
public interface INotifyPropertyChanging
{
    event PropertyChangingEventHandler PropertyChanging;
}

[DefinedIn("System.ObjectModel")]
public delegate void PropertyChangedEventHandler(object sender, PropertyChangedEventArgs e);

[DefinedIn("System.ObjectModel")]
public delegate void PropertyChangingEventHandler(object sender, PropertyChangingEventArgs e);

[DefinedIn("System.ObjectModel")]
public class PropertyChangedEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}

[DefinedIn("System.ObjectModel")]
public class PropertyChangingEventArgs(string propertyName) : EventArgs
{
    public virtual string PropertyName => propertyName;
}

[DefinedIn("System.ComponentModel.TypeConverter")]
public delegate void CancelEventHandler(object sender, CancelEventArgs e);

[DefinedIn("System.ComponentModel")]
public class CancelEventArgs(bool cancel) : EventArgs
{
    public CancelEventArgs() : this(false) { }

    public bool Cancel { get; set; } = cancel;
}

[DefinedIn("System.ComponentModel.TypeConverter")]
public class HandledEventArgs(bool defaultHandledValue) : EventArgs
{
    public HandledEventArgs() : this(false) { }

    public bool Handled { get; set; } = defaultHandledValue;
}

[DefinedIn("System.ComponentModel.Primitives")]
public sealed class EventHandlerList : IDisposable
{
    private readonly Dictionary<object, Delegate> handlers = new(ReferenceEqualityComparer.Instance);

    public Delegate this[object key] { get => handlers.GetValueOrDefault(key); set => handlers[key] = value; }
    public void AddHandler(object key, Delegate value) => this[key] = Delegate.Combine(this[key], value);
    public void RemoveHandler(object key, Delegate value) => this[key] = Delegate.Remove(this[key], value);
    public void Dispose() => handlers.Clear();
}

[DefinedIn("System.ComponentModel.Primitives")]
public class Component : MarshalByRefObject, IDisposable
{
    public event EventHandler Disposed;

    protected EventHandlerList Events => field ??= new();

    public void Dispose() => Dispose(true);

    protected virtual void Dispose(bool disposing)
    {
        if (disposing)
            Disposed?.Invoke(this, EventArgs.Empty);
    }
}

[DefinedIn("System.ComponentModel.Primitives")]
[AttributeUsage(AttributeTargets.All)]
public class DescriptionAttribute(string description) : Attribute
{
    public virtual string Description => description;
}

public enum EditorBrowsableState { Always, Never, Advanced }

[AttributeUsage(AttributeTargets.All)]
public sealed class EditorBrowsableAttribute(EditorBrowsableState state) : Attribute
{
    public EditorBrowsableState State => state;
}
