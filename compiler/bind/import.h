/* Reads symbols from the core library, each when it is first needed. */
#ifndef COMPILER_BIND_IMPORT_H
#define COMPILER_BIND_IMPORT_H

#include "compiler/bind/compilation.h"
#include "vm/image/image.h"

void import_start(Compiler *compiler, const Image *library);

/* These publish what the library has of this name. */
void import_types_named(Compiler *compiler, NamespaceSymbol *space, Name name);
void import_members_named(Compiler *compiler, TypeSymbol *type, Name name);
void import_all_members(Compiler *compiler, TypeSymbol *type);
void import_base(Compiler *compiler, TypeSymbol *type);
void import_interfaces(Compiler *compiler, TypeSymbol *type);
TypeSymbols import_field_types(Compiler *compiler, TypeSymbol *type);
void import_constraints(Compiler *compiler, TypeSymbol *parameter);
void import_extension_classes(Compiler *compiler, NamespaceSymbol *space);
const Constant *import_constant(Compiler *compiler, Symbol *symbol);

/* Those whose class has this simple name, or all of them for NULL. */
Attribute *import_attributes(Compiler *compiler, Symbol *symbol, const char *name);

/* The assembly that .NET's compilers name for a library type. */
const char *import_assembly_of(Compiler *compiler, TypeSymbol *type);

#endif
