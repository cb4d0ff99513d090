#include "vm/base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool read_all(int file, Buffer *content) {
    struct stat status;
    if (fstat(file, &status) != 0) return false;
    size_t expected = (size_t)status.st_size;
    for (size_t total = 0; expected <= LARGEST_INPUT_FILE && total <= LARGEST_INPUT_FILE;) {
        buffer_reserve(content, total < expected ? expected - total + 1 : 1);
        ssize_t got =
            read(file, content->chars + content->length, content->capacity - content->length - 1);
        if (got == 0) return true;
        if (got < 0 && errno == EINTR) continue;
        if (got < 0) return false;
        content->length += (size_t)got;
        total += (size_t)got;
    }
    errno = EFBIG;
    return false;
}

/* Closes the file, and keeps the errno of an earlier failure. */
static bool finish(int file, bool succeeded) {
    int reason = errno;
    bool closed = close(file) == 0;
    if (!succeeded) errno = reason;
    return succeeded && closed;
}

bool system_read_file(const char *path, Buffer *content) {
    if (string_equal(path, "-")) return read_all(STDIN_FILENO, content);
    int file = open(path, O_RDONLY | O_CLOEXEC);
    return file >= 0 && finish(file, read_all(file, content));
}

static bool write_all(int file, Bytes content) {
    for (size_t done = 0; done < content.length;) {
        ssize_t put = write(file, content.data + done, content.length - done);
        if (put < 0 && errno != EINTR) return false;
        if (put > 0) done += (size_t)put;
    }
    return true;
}

static bool write_to(const char *path, int flags, Bytes content) {
    int file = open(path, O_WRONLY | O_CLOEXEC | flags, 0666);
    return file >= 0 && finish(file, write_all(file, content));
}

bool system_write_file(const char *path, Bytes content) {
    struct stat status;
    /* Renaming over a device or a pipe would replace it. */
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) return write_to(path, 0, content);
    char resolved[PATH_MAX];
    if (realpath(path, resolved)) path = resolved;
    Buffer draft = {0};
    buffer_format(&draft, "%s.%ld.tmp", path, (long)getpid());
    bool written =
        write_to(draft.chars, O_CREAT | O_EXCL, content) && rename(draft.chars, path) == 0;
    int reason = errno;
    if (!written && reason != EEXIST) unlink(draft.chars);
    buffer_free(&draft);
    errno = reason;
    return written;
}

bool system_file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool system_is_same_file(const char *path, const char *other) {
    struct stat first, second;
    return stat(path, &first) == 0 && stat(other, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

bool system_wants_colour(FILE *stream) {
    const char *refused = getenv("NO_COLOR");
    return !(refused && *refused) && system_is_terminal(stream);
}

uint64_t system_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

void system_sleep(uint64_t nanoseconds) {
    nanosleep(
        &(struct timespec){(time_t)(nanoseconds / 1000000000U), (long)(nanoseconds % 1000000000U)},
        NULL);
}

int64_t system_calendar_nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int32_t system_local_time_offset(int64_t seconds) {
    struct tm local;
    return localtime_r(&(time_t){seconds}, &local) ? (int32_t)local.tm_gmtoff : 0;
}

const char *system_environment_variable(const char *name) {
    return getenv(name);
}

uint64_t system_random_seed(void) {
    uint64_t seed = system_nanoseconds();
    return getentropy(&seed, sizeof seed) == 0 ? seed : seed ^ (uint64_t)getpid() << 32;
}

static const int protections[] = {
    [PAGES_NONE] = PROT_NONE,
    [PAGES_WRITABLE] = PROT_READ | PROT_WRITE,
    [PAGES_EXECUTABLE] = PROT_READ | PROT_EXEC,
};

size_t system_page_size(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

void *system_map_pages(size_t size, PageAccess access) {
    int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
    void *start = mmap(NULL, size, protections[access], flags, -1, 0);
    return start == MAP_FAILED ? NULL : start;
}

void system_unmap_pages(void *start, size_t size) {
    munmap(start, size);
}

bool system_protect_pages(void *start, size_t size, PageAccess access) {
    return mprotect(start, size, protections[access]) == 0;
}

void system_discard_pages(void *start, size_t size) {
    if (madvise(start, size, MADV_DONTNEED) != 0) memset(start, 0, size);
}

void system_prefer_huge_pages(void *start, size_t size) {
    madvise(start, size, MADV_HUGEPAGE);
}

size_t system_address_share(size_t wanted, size_t parts) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur / parts >= wanted) return wanted;
    return align_up(limit.rlim_cur / parts, 1 << 20);
}
