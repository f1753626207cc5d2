/* Memory that is released all at once. Start from {0}. Running out sets `failed`, which sticks. */
#ifndef KB_BASE_ARENA_H
#define KB_BASE_ARENA_H

#include "base/buf.h"

typedef struct kb_arena_block kb_arena_block;

typedef struct {
    kb_arena_block *newest;
    bool failed;
} kb_arena;

/* `count` zeroed items, aligned for any type of ours, or NULL. */
void *kb_arena_alloc(kb_arena *arena, size_t count, size_t item_bytes);
/* A copy followed by a NUL; empty text on failure. */
kb_str kb_arena_copy(kb_arena *arena, kb_str text);
/* A copy of the buffer's items. NULL on failure, also the buffer's own. */
void *kb_arena_copy_items(kb_arena *arena, const kb_buf *items);
/* Forget everything, but keep one block for the next use. */
void kb_arena_reset(kb_arena *arena);
void kb_arena_free(kb_arena *arena);

#define KB_ARENA_NEW(arena, type, count) ((type *)kb_arena_alloc(arena, count, sizeof(type)))

#endif
