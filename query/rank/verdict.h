/* "Is this that known issue?" A score alone cannot say: it takes the lead over the rivals too. */
#ifndef KB_RANK_VERDICT_H
#define KB_RANK_VERDICT_H

#include "rank/ranking.h"

/* Sets each entry's `verdict` and `confidence`, and the first one's `matched`. */
void kb_verdict_give(kb_ranking ranking);

#endif
