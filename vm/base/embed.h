/* Puts a file's bytes into the program when it is built. */
#ifndef VM_BASE_EMBED_H
#define VM_BASE_EMBED_H

#include "vm/base/text.h"

/* Defines `static Bytes name(void)`. The Makefile must list the file as a prerequisite.
   Unless hidden, the labels are reached through a table whose entries lose their offsets on arm64.
 */
#define EMBED_FILE(name, path)                                                                 \
    __asm__(".pushsection .rodata\n.balign 16\n" #name "_start:\n.incbin \"" path "\"\n" #name \
            "_end:\n.byte 0\n.popsection");                                                    \
    __attribute__((visibility("hidden"))) extern const uint8_t name##_start[], name##_end[];   \
    static Bytes name(void) {                                                                  \
        return (Bytes){name##_start, (uintptr_t)name##_end - (uintptr_t)name##_start};         \
    }

#endif
