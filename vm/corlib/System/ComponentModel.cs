// Change notification, and the attributes that describe members to tools.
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
