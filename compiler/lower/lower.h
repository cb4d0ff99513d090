/* Lowering rewrites method bodies, in place, into the kinds that bound.def marks "emitted".

   What the emitter may rely on afterwards:
   - No lambda, local function, property, `parameter_of` or decimal LITERAL is left, and only a
     LITERAL has a constant. THIS is the instance of the method whose body it is in.
   - The evaluation stack is empty at every TRY and STACKALLOC, and at every backward jump.

   What it must allow:
   - A SEQUENCE may hold EXPRESSION, THROW, LABEL, GOTO, GOTO_IF and JUMP_TABLE statements while
     operands are on the stack. Those jumps go forward, and stay inside that sequence.
   - `locals` lists only bound lifetimes. A local that none lists lasts for the whole method, a jump
     may enter a BLOCK from the side, and a local's `container` means nothing.
   - Code may be unreachable, conditions may be constant, and a RETURN may be inside a TRY.
   - Control may reach the end of the body. A void method then returns; in any other this cannot
     happen at run time. */
#ifndef COMPILER_LOWER_LOWER_H
#define COMPILER_LOWER_LOWER_H

#include "compiler/bind/symbols.h"

/* Lowers a member that was bound without errors, or writes the body of one that has no source
   (BODY_AUTO_ACCESSOR and the kinds after it). The methods that it adds for closures and state
   machines are lowered already, and have BODY_NONE. It may report errors. */
void lower_member(Compiler *compiler, MethodSymbol *member);

/* Replaces an entry point that returns a task by one that waits for it. */
void lower_wrap_entry_point(Compiler *compiler);

#endif
