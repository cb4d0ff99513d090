/* Decompresses DEFLATE (RFC 1951), in which an embedded PDB is stored. */
#ifndef VM_IMAGE_INFLATE_H
#define VM_IMAGE_INFLATE_H

#include "vm/base/text.h"

/* No stream expands by more than this. */
enum { INFLATE_LARGEST_RATIO = 1032 };

/* False unless the stream is well formed and yields exactly `size` bytes. */
bool inflate_exactly(Bytes compressed, uint8_t *output, size_t size);

#endif
