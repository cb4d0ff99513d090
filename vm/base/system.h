/* Files, the terminal, the clock and pages. Calls to the operating system live in the system*.c
   files of this folder and nowhere else. A function that fails leaves the reason in errno. */
#ifndef VM_BASE_SYSTEM_H
#define VM_BASE_SYSTEM_H

#include <stdio.h>

#include "vm/base/text.h"

enum { LARGEST_INPUT_FILE = 512 * 1024 * 1024 };

/* Appends a whole file to `content`; "-" is standard input. */
bool system_read_file(const char *path, Buffer *content);

/* Replaces the file in one step, so that a failure leaves the old one whole. A symbolic link
   stays, and leads to the new file. */
bool system_write_file(const char *path, Bytes content);

bool system_file_exists(const char *path);

/* Whether both exist and are one file, by whatever names. */
bool system_is_same_file(const char *path, const char *other);

bool system_is_terminal(FILE *stream);
bool system_wants_colour(FILE *stream);

/* From an arbitrary start; never goes back. */
uint64_t system_nanoseconds(void);
void system_sleep(uint64_t nanoseconds);

/* Since the start of 1970, UTC; and how many seconds local time is ahead at such a moment. */
int64_t system_calendar_nanoseconds(void);
int32_t system_local_time_offset(int64_t seconds);

/* NULL if it is not set. */
const char *system_environment_variable(const char *name);

/* Differs from one call, and one process, to the next. Not for secrets. */
uint64_t system_random_seed(void);

typedef enum PageAccess { PAGES_NONE, PAGES_WRITABLE, PAGES_EXECUTABLE } PageAccess;

size_t system_page_size(void);

/* Zeroed pages that take no memory until touched, or NULL. */
void *system_map_pages(size_t size, PageAccess access);
void system_unmap_pages(void *start, size_t size);
bool system_protect_pages(void *start, size_t size, PageAccess access);

/* Gives the memory back but keeps the addresses, which read as zero again. */
void system_discard_pages(void *start, size_t size);

/* A hint that the range will be used densely. */
void system_prefer_huge_pages(void *start, size_t size);

/* `wanted`, or less under `ulimit -v`: one part in `parts` of that limit, in whole megabytes. */
size_t system_address_share(size_t wanted, size_t parts);

#endif
