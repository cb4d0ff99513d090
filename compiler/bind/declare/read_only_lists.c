/* The classes behind a collection expression for a read-only interface. The assembly must run on
   .NET, so they are compiled into each program that needs them, with Roslyn's names and sizes. */
#include "compiler/bind/declare.h"

static const char wrapper_source[] =
    "sealed class Wrapper<T>(IList<T> items) : ObjectModel.ReadOnlyCollection<T>(items);";

static const char single_source[] =
    "sealed class Single<T>(T item) : IList<T>, IReadOnlyList<T>, IList {"
    "  static Exception ReadOnly() => new NotSupportedException();"
    "  public T this[int index] {"
    "    get => index == 0 ? item : throw new IndexOutOfRangeException();"
    "    set => throw ReadOnly();"
    "  }"
    "  object IList.this[int index] { get => this[index]; set => throw ReadOnly(); }"
    "  public int Count => 1;"
    "  public bool IsReadOnly => true;"
    "  public bool IsFixedSize => true;"
    "  public bool IsSynchronized => false;"
    "  public object SyncRoot => this;"
    "  public bool Contains(T value) => EqualityComparer<T>.Default.Equals(item, value);"
    "  public bool Contains(object value) => Contains((T)value);"
    "  public int IndexOf(T value) => Contains(value) ? 0 : -1;"
    "  public int IndexOf(object value) => IndexOf((T)value);"
    "  public void CopyTo(T[] array, int index) => array[index] = item;"
    "  public void CopyTo(Array array, int index) => array.SetValue(item, index);"
    "  public void Add(T value) => throw ReadOnly();"
    "  public int Add(object value) => throw ReadOnly();"
    "  public void Insert(int index, T value) => throw ReadOnly();"
    "  public void Insert(int index, object value) => throw ReadOnly();"
    "  public bool Remove(T value) => throw ReadOnly();"
    "  public void Remove(object value) => throw ReadOnly();"
    "  public void RemoveAt(int index) => throw ReadOnly();"
    "  public void Clear() => throw ReadOnly();"
    "  public IEnumerator<T> GetEnumerator() => new Enumerator(item);"
    "  IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();"
    "  sealed class Enumerator(T item) : IEnumerator<T> {"
    "    bool isStarted;"
    "    public T Current => item;"
    "    object IEnumerator.Current => item;"
    "    public bool MoveNext() => !isStarted && (isStarted = true);"
    "    public void Reset() => isStarted = false;"
    "    public void Dispose() { }"
    "  }"
    "}";

/* As inside the namespace, where the program's own names are the last to be found. */
static Imports *imports_inside(Compiler *compiler, NamespaceSymbol *space) {
    NamespaceSymbol *parent = as_namespace(space->symbol.container);
    return imports_new(compiler, parent ? imports_inside(compiler, parent) : NULL, space, NULL);
}

static TypeSymbol *list_class(Compiler *compiler, const char *spelling, const char *text) {
    Name name = compiler_name(compiler, spelling);
    Symbol *known = symbol_members_named(compiler, &compiler->global_namespace->symbol, name);
    if (known && SYMBOL_IS(known, SYMBOL_GENERATED)) return as_type(known);
    Source *source = source_new(compiler->arena, "", (Bytes){(const uint8_t *)text, strlen(text)});
    Syntax *syntax =
        syntax_parse(compiler->arena, compiler->names, compiler->diagnostics, source, false)
            ->unit.members;
    syntax->name = name;
    NamespaceSymbol *home = symbol_find_namespace(compiler, "System.Collections.Generic", true);
    return declare_late_type(compiler, syntax, imports_inside(compiler, home));
}

TypeSymbol *symbol_read_only_list_of(Compiler *compiler, TypeSymbol *element, ListContent content) {
    static const char names[][32] = {[LIST_OF_ONE] = "<>z__ReadOnlySingleElementList",
                                     [LIST_OF_ARRAY] = "<>z__ReadOnlyArray",
                                     [LIST_OF_LIST] = "<>z__ReadOnlyList"};
    TypeSymbol *definition = list_class(compiler, names[content],
                                        content == LIST_OF_ONE ? single_source : wrapper_source);
    return symbol_construct(compiler, definition, &element);
}
