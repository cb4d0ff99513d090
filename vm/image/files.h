/* Assemblies as files: loading one with its PDB, and saving one with what .NET needs beside it. */
#ifndef VM_IMAGE_FILES_H
#define VM_IMAGE_FILES_H

#include "vm/base/diagnostics.h"
#include "vm/image/builder.h"

/* Whether the content starts as a PE file does. */
bool image_is_assembly(Bytes content);

/* Both check the assembly, and attach the PDB that is embedded or lies beside `path` if it
   matches. They report a failure and return NULL. `content` must outlive the image. */
Image *image_load(Arena *arena, const char *path, Diagnostics *diagnostics);
Image *image_load_bytes(Arena *arena, const char *path, Bytes content, Diagnostics *diagnostics);

/* Opens what builder_write made, with its PDB. */
Image *image_open_files(Arena *arena, const char *path, ImageFiles files, ImageTrust trust,
                        Diagnostics *diagnostics);

/* For "out/app.dll": "app", and "app.pdb", which is what builder_write wants. */
const char *image_name_for_path(Arena *arena, const char *path);
const char *image_pdb_name_for_path(Arena *arena, const char *path);

/* Writes OUT.dll, OUT.pdb and OUT.runtimeconfig.json, each whole or not at all. */
bool image_save(const char *path, ImageFiles files, Diagnostics *diagnostics);

#endif
