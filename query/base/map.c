#include "base/map.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_CAPACITY = 256 };

static kb_map_slot *probe(const kb_map *map, uint64_t key) {
    size_t at = (size_t)((key * 0x9e3779b97f4a7c15U) >> 32) & (map->capacity - 1);
    while (map->slots[at].used && map->slots[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

static bool grow(kb_map *map) {
    kb_map grown = {.capacity = map->capacity ? map->capacity * 2 : FIRST_CAPACITY, .count = map->count};
    grown.slots = map->failed ? NULL : calloc(grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        map->failed = true;
        return false;
    }
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].used)
            *probe(&grown, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = grown;
    return true;
}

uint32_t *kb_map_find(const kb_map *map, uint64_t key) {
    kb_map_slot *slot = map->count > 0 ? probe(map, key) : NULL;
    return slot && slot->used ? &slot->value : NULL;
}

uint32_t *kb_map_insert(kb_map *map, uint64_t key) {
    if (map->count * 2 >= map->capacity && !grow(map))
        return NULL;
    kb_map_slot *slot = probe(map, key);
    if (!slot->used) {
        *slot = (kb_map_slot){key, 0, true};
        map->count++;
    }
    return &slot->value;
}

void kb_map_clear(kb_map *map) {
    /* Else one large use would make every later clearing slow. */
    if (map->capacity > 16 * (map->count + FIRST_CAPACITY) && !map->failed)
        kb_map_free(map);
    if (map->count > 0)
        memset(map->slots, 0, map->capacity * sizeof *map->slots);
    map->count = 0;
}

void kb_map_free(kb_map *map) {
    free(map->slots);
    *map = (kb_map){0};
}
