/* The first stage: FTS5 gives the entries that have each of the query's rarer terms, and the entries that
 * have most of some one line's terms go on to be compared line by line. */
#ifndef KB_RANK_CANDIDATES_H
#define KB_RANK_CANDIDATES_H

#include "rank/query.h"

typedef struct {
    uint32_t file;
    uint32_t number;
    double promise;
} kb_candidate;

/* Stored order, which breaks ties. */
static inline int kb_candidate_order(kb_candidate a, kb_candidate b) {
    if (a.file != b.file)
        return a.file < b.file ? -1 : 1;
    return (a.number > b.number) - (a.number < b.number);
}

/* The most promising first. */
static inline int kb_candidate_compare(kb_candidate a, kb_candidate b) {
    if (a.promise != b.promise)
        return a.promise > b.promise ? -1 : 1;
    return kb_candidate_order(a, b);
}

/* Fills `candidates`, the most promising first: at least `wanted` if so many share a term with the query.
 * `filter` is an FTS5 expression to follow each term, such as ` AND tag1`, or empty. */
bool kb_candidates_find(const kb_query *query, kb_str filter, size_t wanted, kb_buf *candidates);

#endif
