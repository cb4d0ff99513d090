using System;

namespace Hoist;

// Names the .NET 10 reference assembly of a public type. Without it, that is System.Runtime.
[AttributeUsage(AttributeTargets.All)]
internal sealed class DefinedInAttribute : Attribute
{
    public DefinedInAttribute(string assembly) { }
}
