#include "vm/base/system_process.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "vm/base/system_signal.h"

enum { SIGNAL_STATUS_BASE = 128 };

extern char **environ;

/* Of two entries with one name, the first counts. */
static char *const *environment_with(Arena *arena, const char *const *settings) {
    VECTOR(const char *) entries = {0};
    for (char **entry = environ; *entry; entry++) VECTOR_PUSH(arena, &entries, *entry);
    for (; *settings; settings++) VECTOR_PUSH(arena, &entries, *settings);
    VECTOR_PUSH(arena, &entries, NULL);
    return (char *const *)entries.items;
}

bool system_start_process(Arena *arena, const char *const *arguments, const char *const *settings,
                          Process *process) {
    /* Unlike a pipe, a socket can be written to with no SIGPIPE once its reader has gone. */
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0) return false;
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) ||
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO) ||
        posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO))
        memory_exhausted();
    pid_t id = 0;
    int reason = posix_spawnp(&id, arguments[0], &actions, NULL, (char *const *)arguments,
                              environment_with(arena, settings));
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (reason) close(ends[0]);
    *process = (Process){id, ends[0]};
    errno = reason;
    return !reason;
}

bool system_tell_process(Process process, Text text) {
    return send(process.channel, text.chars, text.length, MSG_NOSIGNAL) == (ssize_t)text.length;
}

bool system_hear_process(Process process, char *line, size_t size) {
    for (size_t length = 0; length < size; length++) {
        if (system_interruption() || read(process.channel, &line[length], 1) != 1) return false;
        if (line[length] != '\n') continue;
        line[length] = '\0';
        return true;
    }
    return false;
}

int system_finish_process(Process process) {
    close(process.channel);
    int status = 0;
    do {
        if (system_interruption()) kill(process.id, SIGKILL);
    } while (waitpid(process.id, &status, 0) < 0 && errno == EINTR);
    return WIFSIGNALED(status) ? SIGNAL_STATUS_BASE + WTERMSIG(status) : WEXITSTATUS(status);
}
