/* The second stage: pairs each passage of an entry with the query line that is most like it. */
#ifndef KB_RANK_PAIRING_H
#define KB_RANK_PAIRING_H

#include "rank/query.h"
#include "text/passages.h"

typedef struct {
    const kb_query_line *line; /* NULL if there is no pair */
    const kb_passage *passage;
    double shared;      /* the mass of the features that both have */
    double entry_cover; /* that, as a share of the passage */
    double query_cover; /* and of the line */
    double likeness;    /* from those three; 0 to 1 */
    double score;       /* likeness, by the weights of line and passage */
} kb_pair;

typedef struct {
    const kb_query *query;
    kb_passages passages;
    kb_pair best;
    kb_pair *by_line; /* the best for each line of the query */
    /* Scratch. */
    struct kb_overlap *overlaps;
    uint32_t *touched;
    kb_buf features;
    double *uses; /* zero for each of the query's features */
} kb_pairing;

/* Free it also after a failure. */
bool kb_pairing_init(kb_pairing *pairing, const kb_query *query, kb_arena *arena);

/* The results last until the next call. */
bool kb_pairing_run(kb_pairing *pairing, const kb_entry *entry);
void kb_pairing_free(kb_pairing *pairing);

#endif
