/* Reads a command line against tables of commands and options, and prints help from the same. */
#ifndef VM_BASE_OPTIONS_H
#define VM_BASE_OPTIONS_H

#include "vm/base/text.h"

typedef struct Command {
    const char *name;
    int bit;
    /* Files may be left out if this starts with '['. What follows "--" is more files, unless this
       shows "--". */
    const char *operands;
    const char *help;
} Command;

typedef struct Option {
    const char *name;
    const char *value; /* NULL for a switch; "a|b" allows only those; "A,..." adds up if repeated */
    int commands;      /* the bits of those that take it */
    const char *help;
} Option;

typedef struct Usage {
    const char *version, *summary;
    const Command *commands;
    size_t command_count;
    const Option *options;
    size_t option_count;
} Usage;

typedef struct CommandLine {
    size_t command;
    const char **values; /* for each option: NULL if absent, and "" for a switch */
    VECTOR(const char *) files;
    char *const *passed; /* what follows "--" */
    int passed_count;
} CommandLine;

/* Ends the process after --help, --version or wrong usage. */
CommandLine options_parse(Arena *arena, const Usage *usage, int count, char *const *arguments);

/* Reports wrong usage and ends the process with status 2. */
_Noreturn void options_fail(const char *format, ...) PRINTF_LIKE(1, 2);

/* The position of the value among the option's choices; 0 for NULL. */
int options_choice(const Option *option, const char *value);

/* Bytes, perhaps with K, M or G; 0 for NULL. */
size_t options_size(const Option *option, const char *value);

#endif
