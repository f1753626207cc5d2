/* A log may hold several known errors. Each error line that the first entry does not explain is searched for
 * alone, and the entries that match are moved to the front, the likely cause first. */
#ifndef KB_RANK_ERRORS_H
#define KB_RANK_ERRORS_H

#include "rank/ranking.h"

/* `ranking` is that of `query`, with its verdicts, and `query` was prepared from `digest`. */
void kb_errors_separate(const kb_query *query, const kb_digest *digest, kb_ranking ranking, kb_arena *arena);

#endif
