/* "Is this that known issue?" Each failure of the query is judged on its own: docs/ranking.md has the rules.
 */
#ifndef KB_RANK_VERDICT_H
#define KB_RANK_VERDICT_H

#include "rank/ranking.h"

/* Gives each entry its verdict, and moves the matches to the front, those of the likely cause first. */
void kb_verdict_give(const kb_query *query, kb_ranking ranking);

/* Whether a match accounts for the line: it is that failure, or the entry has it beside its own. */
bool kb_verdict_explains(const kb_query *query, kb_ranking ranking, const kb_query_line *line);

#endif
