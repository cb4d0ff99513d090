/* Folders. A function that fails leaves the reason in errno. */
#ifndef VM_BASE_SYSTEM_FOLDER_H
#define VM_BASE_SYSTEM_FOLDER_H

#include "vm/base/text.h"

typedef VECTOR(const char *) Paths;

bool system_is_folder(const char *path);

/* Appends the paths of what is directly in the folder, in order of name, leaving out hidden ones.
 */
bool system_list_folder(Arena *arena, const char *folder, Paths *paths);

/* A new private folder in $TMPDIR or /tmp, or NULL. */
const char *system_make_temporary_folder(Arena *arena);

/* Removes a folder that holds only files. */
void system_remove_folder(const char *folder);

#endif
