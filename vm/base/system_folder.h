/* Folders. A function that fails leaves the reason in errno. */
#ifndef VM_BASE_SYSTEM_FOLDER_H
#define VM_BASE_SYSTEM_FOLDER_H

#include "vm/base/text.h"

typedef VECTOR(const char *) Paths;

bool system_is_folder(const char *path);

/* Appends the paths of what is directly in the folder, in order of name, leaving out hidden ones.
 */
bool system_list_folder(Arena *arena, const char *folder, Paths *paths);

#endif
