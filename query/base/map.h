/* A hash table from 64-bit keys, such as kb_str_hash() gives, to numbers. Start from {0}. */
#ifndef KB_BASE_MAP_H
#define KB_BASE_MAP_H

#include "base/str.h"

typedef struct {
    uint64_t key;
    uint32_t value;
    bool used;
} kb_map_slot;

typedef struct {
    kb_map_slot *slots;
    size_t capacity;
    size_t count;
    bool failed;
} kb_map;

/* The key's value, or NULL if it is absent. */
uint32_t *kb_map_find(const kb_map *map, uint64_t key);
/* The key's value, added as 0 if it was absent; NULL if memory runs out. It moves when the map grows. */
uint32_t *kb_map_insert(kb_map *map, uint64_t key);
void kb_map_clear(kb_map *map);
void kb_map_free(kb_map *map);

/* A key for two numbers in order. */
static inline uint64_t kb_map_combine(uint64_t first, uint64_t second) {
    uint64_t mixed = (first + 0x632be59bd9b4e019U) * 0x9e3779b97f4a7c15U;
    return (mixed ^ (mixed >> 31)) + second;
}

#endif
