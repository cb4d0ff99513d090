/* Ctrl-C and a time limit, as requests that a running program takes up when it can. Either one
   also cuts short a sleep or a read. */
#ifndef VM_BASE_SYSTEM_SIGNAL_H
#define VM_BASE_SYSTEM_SIGNAL_H

typedef enum Interruption { INTERRUPTION_NONE, INTERRUPTION_USER, INTERRUPTION_TIME } Interruption;

/* With 0 seconds there is no time limit. A second Ctrl-C ends the process as usual. */
void system_await_interruption(double seconds);
void system_ignore_time_limit(void);
Interruption system_interruption(void);

/* Between these two, a signal that would end the process is an interruption, which leaves time to
   clean up. The second one then ends the process by that signal. */
void system_defer_termination(void);
void system_resume_termination(void);

#endif
