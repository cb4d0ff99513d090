// What the serialization constructors of custom exceptions mention. As on .NET 10, no formatter ever calls them.
using System.Collections.Generic;

namespace System.Runtime.Serialization;

public interface ISerializable
{
    void GetObjectData(SerializationInfo info, StreamingContext context);
}

public readonly struct StreamingContext { }

public sealed class SerializationInfo
{
    private readonly Dictionary<string, object> _values = new Dictionary<string, object>();

    private SerializationInfo() { }

    public void AddValue(string name, object value) => _values.Add(name, value);
    public void AddValue(string name, int value) => _values.Add(name, value);
    public void AddValue(string name, object value, Type type) => _values.Add(name, value);
    public object GetValue(string name, Type type) => Convert.ChangeType(_values[name], type);
    public int GetInt32(string name) => Convert.ToInt32(_values[name]);
    public string GetString(string name) => (string)_values[name];
}
