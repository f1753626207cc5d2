/* Collects what the search tables need from the entries: their terms, how many entries have each, the sieve.
 */
#ifndef KB_INDEX_TERMS_H
#define KB_INDEX_TERMS_H

#include "index/format.h"
#include "text/passages.h"

typedef struct {
    kb_analyzer *analyzer;
    kb_passages passages;
    kb_buf document; /* the last entry's terms, each once, separated by spaces */
    kb_buf frequencies;
    kb_buf sieve;
    int64_t meta[KB_META_COUNT];
} kb_term_collector;

/* Each is false if memory runs out. Start from {0}. */
bool kb_terms_begin(kb_term_collector *collector, kb_str glossary);
bool kb_terms_add(kb_term_collector *collector, const kb_entry *entry);
/* Completes `frequencies`, `sieve` and `meta`. */
bool kb_terms_finish(kb_term_collector *collector);

void kb_terms_free(kb_term_collector *collector);

#endif
