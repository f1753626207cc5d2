/* The second road to a match: the entry describes the failure in its own words, clearly better than any other
 * and with nothing against it. */
#ifndef KB_RANK_DESCRIBED_H
#define KB_RANK_DESCRIBED_H

#include "rank/ranking.h"

/* Sets the entry's `verdict` signals, and its `reason` if something is against it. The entries that score
 * higher must have their verdicts. */
void kb_described_measure(const kb_query *query, kb_ranking ranking, kb_ranked *own);

#endif
