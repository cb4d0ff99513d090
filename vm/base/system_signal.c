#include "vm/base/system_signal.h"

#include <signal.h>
#include <stddef.h>
#include <sys/time.h>

/* A signal belongs to the process, and so do these. */
static volatile sig_atomic_t interruption, deferred_signal;

static void note_signal(int number) {
    if (!interruption) interruption = number == SIGINT ? INTERRUPTION_USER : INTERRUPTION_TIME;
}

void system_await_interruption(double seconds) {
    sigaction(SIGINT, &(struct sigaction){.sa_handler = note_signal, .sa_flags = (int)SA_RESETHAND},
              NULL);
    if (seconds <= 0) return;
    sigaction(SIGALRM, &(struct sigaction){.sa_handler = note_signal}, NULL);
    time_t whole = (time_t)seconds;
    /* It repeats, in case the first came just before a long sleep began. */
    struct itimerval timer = {
        .it_value = {whole, (suseconds_t)((seconds - (double)whole) * 999999) + 1},
        .it_interval = {0, 100000}};
    setitimer(ITIMER_REAL, &timer, NULL);
}

void system_ignore_time_limit(void) {
    setitimer(ITIMER_REAL, &(struct itimerval){0}, NULL);
}

Interruption system_interruption(void) {
    return (Interruption)interruption;
}

static void defer_signal(int number) {
    deferred_signal = number;
    interruption = INTERRUPTION_USER;
}

/* A signal that is ignored, as under nohup, stays so. */
static void handle_termination(void (*handler)(int)) {
    static const int numbers[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction old;
        if (sigaction(numbers[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = handler}, NULL);
    }
}

void system_defer_termination(void) {
    handle_termination(defer_signal);
}

void system_resume_termination(void) {
    handle_termination(SIG_DFL);
    if (deferred_signal) raise(deferred_signal);
}
