/* Checks `superseded_by` across all sources, which can be done only once the last is read. */
#ifndef KB_CONDITIONS_SUCCESSION_H
#define KB_CONDITIONS_SUCCESSION_H

#include "base/arena.h"
#include "base/map.h"
#include "source/problem.h"

/* Start from {0}. */
typedef struct {
    kb_arena arena;
    kb_buf links;
    kb_map by_id; /* place in `links` */
} kb_succession;

/* Note a superseded entry, and where it says so. Nothing is retained. False if memory runs out. */
bool kb_succession_add(kb_succession *succession, const kb_entry *entry, kb_str location, size_t line);

typedef void kb_succession_sink(void *context, kb_str location, const kb_problem *problem);

/* `ids` has the kb_str_hash() of every id. */
void kb_succession_check(const kb_succession *succession, const kb_map *ids, kb_succession_sink *sink,
                         void *context);

void kb_succession_free(kb_succession *succession);

#endif
