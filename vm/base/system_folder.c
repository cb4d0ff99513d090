#include "vm/base/system_folder.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

bool system_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_list_folder(Arena *arena, const char *folder, Paths *paths) {
    struct dirent **entries;
    int count = scandir(folder, &entries, NULL, alphasort);
    if (count < 0) return false;
    const char *separator = text_ends_with(text_of(folder), "/") ? "" : "/";
    for (int i = 0; i < count; i++) {
        if (*entries[i]->d_name != '.')
            VECTOR_PUSH(arena, paths,
                        text_format(arena, "%s%s%s", folder, separator, entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return true;
}

const char *system_make_temporary_folder(Arena *arena) {
    const char *parent = getenv("TMPDIR");
    return mkdtemp(text_format(arena, "%s/hoist-XXXXXX", parent && *parent ? parent : "/tmp"));
}

void system_remove_folder(const char *folder) {
    DIR *entries = opendir(folder);
    if (!entries) return;
    for (const struct dirent *entry = readdir(entries); entry; entry = readdir(entries))
        unlinkat(dirfd(entries), entry->d_name, 0);
    closedir(entries);
    rmdir(folder);
}
