/* Collects the list that index/watchlist.h reads: what the entries' conditions look for in a log. */
#ifndef KB_INDEX_WATCHED_H
#define KB_INDEX_WATCHED_H

#include "base/buf.h"
#include "base/map.h"

/* Start from {0}. */
typedef struct {
    kb_buf list;
    kb_map listed;
} kb_watched;

/* False if memory runs out. */
bool kb_watched_add(kb_watched *watched, const kb_entry *entry);
void kb_watched_free(kb_watched *watched);

#endif
