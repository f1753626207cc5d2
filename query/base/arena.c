#include "base/arena.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK_BYTES = 32 * 1024, ALIGNMENT = 8 };

struct kb_arena_block {
    kb_arena_block *older;
    size_t used;
    size_t capacity;
    _Alignas(ALIGNMENT) char bytes[];
};

static void *take(kb_arena *arena, size_t bytes) {
    bytes = (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    kb_arena_block *block = arena->newest;
    if (!block || bytes > block->capacity - block->used) {
        size_t capacity = bytes > BLOCK_BYTES ? bytes : BLOCK_BYTES;
        block = malloc(sizeof *block + capacity);
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        *block = (kb_arena_block){arena->newest, 0, capacity};
        arena->newest = block;
    }
    block->used += bytes;
    return block->bytes + block->used - bytes;
}

void *kb_arena_alloc(kb_arena *arena, size_t count, size_t item_bytes) {
    if (item_bytes > 0 && count > SIZE_MAX / 2 / item_bytes) {
        arena->failed = true;
        return NULL;
    }
    void *items = take(arena, count * item_bytes);
    return items ? memset(items, 0, count * item_bytes) : NULL;
}

kb_str kb_arena_copy(kb_arena *arena, kb_str text) {
    char *copy = text.len > 0 ? take(arena, text.len + 1) : NULL;
    if (!copy)
        return KB_STR("");
    memcpy(copy, text.ptr, text.len);
    copy[text.len] = '\0';
    return (kb_str){copy, text.len};
}

void *kb_arena_copy_items(kb_arena *arena, const kb_buf *items) {
    arena->failed |= items->failed;
    void *copy = items->failed ? NULL : take(arena, items->len);
    return copy && items->len > 0 ? memcpy(copy, items->ptr, items->len) : copy;
}

static void free_blocks(kb_arena_block *block) {
    while (block) {
        kb_arena_block *older = block->older;
        free(block);
        block = older;
    }
}

void kb_arena_reset(kb_arena *arena) {
    if (!arena->newest)
        return;
    free_blocks(arena->newest->older);
    arena->newest->older = NULL;
    arena->newest->used = 0;
}

void kb_arena_free(kb_arena *arena) {
    free_blocks(arena->newest);
    *arena = (kb_arena){0};
}
