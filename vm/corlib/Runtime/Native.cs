// The services that the library needs from the VM.
//
// Types, methods and fields are named by small positive handles; 0 stands for none. A native never throws and
// never calls managed code. Its callers have checked nulls and ranges. Arguments are borrowed, a returned
// reference is owned by the caller, and a native that allocates returns null when memory runs out.
using System;

namespace Hoist;

[Flags]
internal enum TypeTraits
{
    ValueType = 1,
    Enum = 2,
    FlagsEnum = 4,          // an enum with [Flags]
    Array = 8,              // of any rank
    Vector = 16,            // an array with one dimension that starts at zero
    ByRef = 32,
    GenericDefinition = 64, // List<>
    GenericParameter = 128, // the T of List<>
    ByRefLike = 256,
    ContainsReferences = 512, // a reference type, or a struct with a reference or a ref inside
}

internal static partial class Native
{
    // Types

    // The metadata name, such as "List`1" or "T". Not asked of arrays and refs.
    internal static extern string TypeName(int type);
    // The metadata namespace, which is "" for a nested type. Not asked of arrays and refs.
    internal static extern string TypeNamespace(int type);
    // The simple name of the defining assembly; "System.Private.CoreLib" for this library.
    internal static extern string TypeAssemblyName(int type);
    // The TypeTraits bits.
    internal static extern int TypeTraitsOf(int type);
    // The flags of the TypeDef row (ECMA-335 II.23.1.15). Not asked of arrays and refs.
    internal static extern int TypeAttributesOf(int type);
    // The element type code (II.23.1.16) of a primitive, or of an enum's underlying type; otherwise 0.
    internal static extern int TypePrimitiveCode(int type);
    // The base class; 0 for Object and interfaces.
    internal static extern int TypeBase(int type);
    // The definition of the type that a nested type is declared in.
    internal static extern int TypeEnclosing(int type);
    // Within `enclosing`, or if that is 0 at the top of the program or else of this library. 0 if there is none.
    internal static extern int TypeNamed(int enclosing, ref byte utf8, int length);
    // The element of an array or ref, or the underlying type of an enum.
    internal static extern int TypeElement(int type);
    // An array's number of dimensions.
    internal static extern int TypeRank(int type);
    // The generic definition of an instantiation or of a definition; 0 if the type is not generic.
    internal static extern int TypeDefinition(int type);
    // A type argument (of a definition: a type parameter); 0 past the last.
    internal static extern int TypeArgument(int type, int index);
    // One of all the interfaces that the type implements, inherited ones first; 0 past the last.
    internal static extern int TypeInterface(int type, int index);
    // Whether an object whose exact type is `source` passes `isinst target`.
    internal static extern bool TypeIsAssignable(int source, int target);
    // The array type with that element; rank 0 asks for the vector. 0 if there can be no such array.
    internal static extern int ArrayTypeOf(int element, int rank);
    // The instantiation of a definition; 0 if the arguments are wrong in number or break a constraint.
    internal static extern int InstantiateType(int definition, int[] arguments);
    // The instance constructor with no parameters, whatever its access.
    internal static extern int TypeDefaultConstructor(int type);
    // The instance constructors in turn, whatever their access; 0 past the last.
    internal static extern int TypeConstructor(int type, int index);
    // What a delegate holds for an instance method: for a struct's, the entry that takes the box.
    internal static extern int BoxedEntry(int method);
    // The Invoke method of a delegate type.
    internal static extern int DelegateInvoke(int type);
    // The most derived Finalize override.
    internal static extern int TypeFinalizer(int type);
    // The one object that stands for the type; null until it is set, and then kept for good.
    internal static extern RuntimeType TypeObject(int type);
    internal static extern void SetTypeObject(int type, RuntimeType value);

    // Type initializers

    // The type's own .cctor.
    internal static extern int TypeInitializer(int type);
    // 0 not started, 1 running, 2 done, 3 failed. Compiled code calls Runtime.InitializeType unless it is 2.
    internal static extern int TypeInitializationState(int type);
    internal static extern void SetTypeInitializationState(int type, int state);

    // Enums. A value is sign- or zero-extended to 64 bits, as its underlying type is signed or not.

    // The name of a constant, in declaration order; null past the last.
    internal static extern string EnumMemberName(int type, int index);
    internal static extern long EnumMemberValue(int type, int index);

    // Methods

    internal static extern string MethodName(int method);
    internal static extern int MethodOwner(int method);
    // The flags of the MethodDef row (II.23.1.10).
    internal static extern int MethodAttributesOf(int method);
    // Position 0 is the result (System.Void if none), 1 the first parameter after `this`; 0 past the last.
    internal static extern int MethodSignatureType(int method, int position);
    // The name of the parameter at a position counted as above; null if it has none.
    internal static extern string MethodParameterName(int method, int position);
    // The method of a multicast delegate of that type: it calls each item of the Delegate[] target in turn.
    internal static extern int MulticastInvoker(int delegateType);

    // Objects

    // A zeroed instance of a class, or the box of a zeroed struct. No constructor or type initializer runs.
    internal static extern object AllocateObject(int type);
    // A string of that many zero characters, for the caller to fill.
    internal static extern string AllocateString(int length);
    // A shallow copy of an object, box or array. Not asked of strings.
    internal static extern object CloneObject(object value);
    // A number that stays the same for as long as the object lives, and is not negative.
    internal static extern int IdentityHash(object value);
    // The number of instance fields of a struct.
    internal static extern int StructFieldCount(int type);
    // The size of a struct that is all integers, with no gaps; otherwise 0.
    internal static extern int StructIntegerBytes(int type);
    // A field of a boxed struct, as `box` would give it (so null for an empty Nullable). To hash it, .NET boxes only
    // a struct with a GetHashCode of its own, so only that counts as allocated.
    internal static extern object BoxStructField(object value, int index, bool toHash);
    // The interned string with these characters, the one that `ldstr` gives. If there is none: with `add`,
    // `value` becomes it, and otherwise the result is null.
    internal static extern string InternString(string value, bool add);

    // Arrays. An index here counts elements from the first, in row-major order, whatever the rank and bounds.

    // A zeroed vector; `type` is the array's type.
    internal static extern Array AllocateVector(int type, int length);
    // A zeroed array that is not a vector. Null `lowerBounds` are all zero.
    internal static extern Array AllocateArray(int type, int[] lengths, int[] lowerBounds);
    internal static extern int ArrayDimensionLength(Array array, int dimension);
    internal static extern int ArrayLowerBound(Array array, int dimension);
    // The first element's place.
    internal static extern ref byte ArrayData(Array array);
    // Copies as memmove does, with counting. Does nothing and returns false unless the element types are the
    // same, are references that `source`'s always converts to, or are compatible integers (int, uint, an int enum).
    internal static extern bool ArrayCopy(Array source, int sourceIndex, Array target, int targetIndex, int count);
    // The usual case of that, checks included: false unless both are vectors of one type that hold the ranges.
    internal static extern bool CopyVector(Array source, int sourceIndex, Array target, int targetIndex, int count);
    internal static extern void ArrayClear(Array array, int index, int count);
    // An element, as `box` would give it.
    internal static extern object ArrayGet(Array array, int index);
    // Stores as `unbox.any` then `stelem` would; null zeroes a struct. False if `value` has the wrong type.
    internal static extern bool ArraySet(Array array, int index, object value);
    // Fills an array of primitives or enums from a field's data. False for other arrays, or too little data.
    internal static extern bool InitializeArray(Array array, int field);
    // The size in bytes of a field's data in its image; -1 if it has none.
    internal static extern int FieldDataSize(int field);
    // Where that data is. It lasts as long as the VM.
    internal static extern ref byte FieldData(int field);

    // The heap

    // Frees cycles, clears the weak handles of dead objects and queues dead finalizable ones.
    internal static extern void Collect();
    internal static extern int CollectionCount();
    // The bytes allocated so far, at .NET's sizes.
    internal static extern long AllocatedBytes();
    // The bytes that live objects take now.
    internal static extern long LiveBytes();
    // Takes an object off the finalizer queue; null if it is empty.
    internal static extern object NextFinalizable();
    // Says whether the object is to be finalized when it dies. Nothing happens if its type has no finalizer.
    internal static extern void SetFinalizable(object value, bool finalizable);
    // A weak handle with no target, which lasts as long as its owner. One that tracks resurrection outlasts finalization.
    internal static extern int WeakCreate(object owner, bool tracksResurrection);
    internal static extern object WeakTarget(int handle);
    // `target` may be null.
    internal static extern void WeakSetTarget(int handle, object target);

    // The process

    // The frames in an Exception._trace, as lines "   at Program.Main() in a.cs:line 3" with "\n" between them.
    internal static extern string TraceText(object trace);
    // The frames of the running fiber, in the form of an Exception._trace.
    internal static extern object CaptureTrace();
    // Index 0 is the program's path, and its arguments follow; null past the last.
    internal static extern string CommandLineArgument(int index);
    // Ends the program at once with that status. Output has been flushed.
    internal static extern void Exit(int status);
    // Debugger.Break: a heap snapshot under `hoist heap`, and otherwise nothing.
    internal static extern void DebuggerBreak();
}
