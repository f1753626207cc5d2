/* Scores the candidates, orders them and gives each its verdict. */
#ifndef KB_RANK_RANKING_H
#define KB_RANK_RANKING_H

#include "rank/candidates.h"
#include "rank/pairing.h"
#include "rank/weights.h"

typedef struct {
    kb_candidate candidate;
    kb_pair pair; /* the deciding one; its `passage` is no longer valid */
    double signals[KB_SIGNAL_COUNT];
    double score;
    double verdict[KB_VERDICT_COUNT];
    double confidence;
    bool matched;
} kb_ranked;

/* Fills `ranked`, best first, from `candidates`. */
bool kb_rank(kb_pairing *pairing, const kb_buf *candidates, kb_buf *ranked);

/* Sets `verdict`, `confidence` and `matched` of entries in order of score, and moves the matches to the
 * front. */
void kb_verdict_give(const kb_query *query, kb_ranked *ranked, size_t count);

#endif
