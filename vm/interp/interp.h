/* The portable engine: it translates finished IR to register code and interprets that. */
#ifndef VM_INTERP_INTERP_H
#define VM_INTERP_INTERP_H

#include "vm/ir/engine.h"

Engine *interp_engine_new(Runtime *runtime);

#endif
