/* The first road to a match: the entry quotes the failure, whatever else the index holds. */
#ifndef KB_RANK_QUOTED_H
#define KB_RANK_QUOTED_H

#include "rank/ranking.h"

/* Decides among the entries that claim this line, and sets their `relation`, `claim` and `quoted_by`. */
void kb_quoted_judge(kb_ranking ranking, const kb_query_line *line);

#endif
