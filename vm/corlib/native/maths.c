/* Natives that are the C library's mathematics. */
#include <math.h>

#include "vm/corlib/native/native.h"

#define FORWARD(name, member, call)     \
    DEFINE_NATIVE(name) {               \
        return (Value){.member = call}; \
    }
#define OF_ONE(name) FORWARD(name, f64, name(args[0].f64))
#define OF_TWO(name) FORWARD(name, f64, name(args[0].f64, args[1].f64))
#define SINGLE_OF_ONE(name) FORWARD(name##_single, f32, name##f(args[0].f32))
#define SINGLE_OF_TWO(name) FORWARD(name##_single, f32, name##f(args[0].f32, args[1].f32))

// clang-format off
OF_ONE(acos)
OF_ONE(acosh)
OF_ONE(asin)
OF_ONE(asinh)
OF_ONE(atan)
OF_ONE(atanh)
OF_ONE(cbrt)
OF_ONE(cos)
OF_ONE(cosh)
OF_ONE(exp)
OF_ONE(log)
OF_ONE(log10)
OF_ONE(log2)
OF_ONE(sin)
OF_ONE(sinh)
OF_ONE(tan)
OF_ONE(tanh)
OF_TWO(atan2)
OF_TWO(pow)
OF_TWO(remainder)
SINGLE_OF_ONE(acos)
SINGLE_OF_ONE(acosh)
SINGLE_OF_ONE(asin)
SINGLE_OF_ONE(asinh)
SINGLE_OF_ONE(atan)
SINGLE_OF_ONE(atanh)
SINGLE_OF_ONE(cbrt)
SINGLE_OF_ONE(cos)
SINGLE_OF_ONE(cosh)
SINGLE_OF_ONE(exp)
SINGLE_OF_ONE(log)
SINGLE_OF_ONE(log10)
SINGLE_OF_ONE(log2)
SINGLE_OF_ONE(sin)
SINGLE_OF_ONE(sinh)
SINGLE_OF_ONE(tan)
SINGLE_OF_ONE(tanh)
SINGLE_OF_TWO(atan2)
SINGLE_OF_TWO(pow)
FORWARD(fma, f64, fma(args[0].f64, args[1].f64, args[2].f64))
FORWARD(fma_single, f32, fmaf(args[0].f32, args[1].f32, args[2].f32))
FORWARD(scalbn, f64, scalbn(args[0].f64, args[1].i32))
FORWARD(ilogb, i32, ilogb(args[0].f64))
FORWARD(count_ones, i32, __builtin_popcountll((uint64_t)args[0].i64))
FORWARD(leading_zeros, i32, args[0].i64 ? __builtin_clzll((uint64_t)args[0].i64) : 64)
// clang-format on
