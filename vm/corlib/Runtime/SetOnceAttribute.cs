using System;

namespace Hoist;

// A static field that is filled on first use and never changed. Optimized code takes its object as a constant, as it
// would a readonly field's, but no type initializer has to be compiled.
[AttributeUsage(AttributeTargets.Field)]
internal sealed class SetOnceAttribute : Attribute { }
