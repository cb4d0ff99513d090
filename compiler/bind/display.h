/* The names of symbols, for messages and for metadata. */
#ifndef COMPILER_BIND_DISPLAY_H
#define COMPILER_BIND_DISPLAY_H

#include "compiler/bind/compilation.h"

/* As Roslyn's messages have them: `List<int>`, `Program.Add(int, ref string)`, `C.field`. */
const char *symbol_display(Compiler *compiler, const Symbol *symbol);
const char *symbol_display_type(Compiler *compiler, const TypeSymbol *type);

/* With namespaces: `System.Collections.Generic.List<int>`. */
const char *symbol_qualified_name(Compiler *compiler, const TypeSymbol *type);

/* As the names of explicit implementations start: `System.IComparable<System.Int32>`. */
const char *symbol_explicit_prefix(Compiler *compiler, const TypeSymbol *interface);

/* "ref ", "out "... or "". */
const char *symbol_ref_prefix(RefKind kind);

/* The same without the space. */
const char *symbol_ref_keyword(RefKind kind);

#endif
