/* The phrases and package names that the entries' conditions mention, and a scan that finds them all at
 * once. An index stores the list, since a log is gone by the time that its candidates are known. */
#ifndef KB_INDEX_WATCHLIST_H
#define KB_INDEX_WATCHLIST_H

#include "base/buf.h"
#include "base/map.h"

enum { KB_MAX_PHRASE_BYTES = 200 };

/* Stored, the list is lines of folded text, each after one of these letters. */
typedef enum { KB_WATCH_PHRASE = 'p', KB_WATCH_PACKAGE = 'v' } kb_watch_kind;

/* Append the text as it is compared: in lower case, with single spaces, and with ASCII for full-width forms
 * and curly quotes. */
void kb_watch_fold(kb_buf *out, kb_str text);

/* The same for all texts that fold alike; only the first KB_MAX_PHRASE_BYTES count. */
uint64_t kb_watch_key(kb_str text);

/* A bit for each node, which spares nearly all look-ups in the map. */
typedef struct {
    uint64_t *words;
    unsigned shift;
} kb_watch_filter;

/* Start from {0}. */
typedef struct {
    kb_map nodes;
    uint8_t *root_widths; /* by a root's last two bytes: the widths in use, ORed */
    kb_watch_filter filter;
} kb_watchlist;

/* Add a stored list. False if memory runs out. */
bool kb_watchlist_add(kb_watchlist *list, kb_str stored);
void kb_watchlist_free(kb_watchlist *list);

typedef void kb_watch_sink(void *context, kb_watch_kind kind, uint64_t key, kb_span place);

/* Give each item that ends after the first `skip` bytes of the folded text. The list must have nodes. */
void kb_watchlist_scan(const kb_watchlist *list, kb_str folded, size_t skip, kb_watch_sink *sink,
                       void *context);

#endif
