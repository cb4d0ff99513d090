/* Another program, spoken to in lines through its standard input and output. It shares our standard
   error. A function that fails leaves the reason in errno. */
#ifndef VM_BASE_SYSTEM_PROCESS_H
#define VM_BASE_SYSTEM_PROCESS_H

#include "vm/base/text.h"

typedef struct Process {
    int id, channel;
} Process;

/* Looks for the first argument on the path, with no shell. `settings` are "NAME=value", and serve
   where the environment has none. Both lists end in NULL. */
bool system_start_process(Arena *arena, const char *const *arguments, const char *const *settings,
                          Process *process);

bool system_tell_process(Process process, Text text);

/* Gives a line without its end. False if the output ends first, the line does not fit, or there is
   an interruption. */
bool system_hear_process(Process process, char *line, size_t size);

/* Closes its input and waits for it; an interruption kills it. Returns its status as a shell shows
 * it. */
int system_finish_process(Process process);

#endif
