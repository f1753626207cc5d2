#include "rank/verdict.h"

#include "rank/arithmetic.h"

static double verbatim(const kb_ranked *ranked) {
    return ranked->pair.line ? ranked->pair.entry_cover * ranked->pair.query_cover * ranked->pair.line->weight
                             : 0;
}

/* A line that reports no trouble must be quoted to count: "connected to the database" is not "cannot
 * connect". */
static double calm(const kb_ranked *ranked) {
    const kb_pair *pair = &ranked->pair;
    if (!pair->line || !pair->line->is_calm)
        return 0;
    bool lacks_alarm = pair->line->kind == KB_LINE_INFO && pair->passage_kind >= KB_LINE_ALARM;
    return lacks_alarm ? 1 : 1 - pair->entry_cover * pair->entry_cover;
}

static bool are_twins(const kb_ranked *a, const kb_ranked *b) {
    return a->pair.line == b->pair.line && kb_min(verbatim(a), verbatim(b)) >= kb_weights.twin_verbatim;
}

/* An error may well be written up twice. If more entries quote the line, it is a symptom of many things. */
static double lead_of(kb_ranking ranking, const kb_ranked *own) {
    double best_rival = kb_weights.min_rival + kb_weights.rival_tool * own->signals[KB_SIGNAL_TOOL];
    double best_twin = 0;
    size_t twins = 0;
    for (const kb_ranked *other = ranking.items; other != ranking.items + ranking.count; other++) {
        if (other != own && are_twins(own, other)) {
            best_twin = kb_max(best_twin, other->score);
            twins +=
                other->score != own->score; /* an exact copy, as in indexes that overlap, is the same entry */
        } else if (other != own) {
            best_rival = kb_max(best_rival, other->score);
        }
    }
    return kb_min(own->score - kb_max(best_rival, twins > 1 ? best_twin : 0), kb_weights.max_lead);
}

void kb_verdict_give(kb_ranking ranking) {
    for (size_t at = 0; at < ranking.count; at++) {
        kb_ranked *own = &ranking.items[at];
        own->verdict[KB_VERDICT_BASE] = 1;
        own->verdict[KB_VERDICT_LEAD] = lead_of(ranking, own);
        own->verdict[KB_VERDICT_VERBATIM] = verbatim(own);
        own->verdict[KB_VERDICT_CALM] = calm(own);
        own->verdict[KB_VERDICT_OTHER_KEY] = own->signals[KB_SIGNAL_OTHER_KEY];
        own->verdict[KB_VERDICT_SWAPPED_WORD] = own->signals[KB_SIGNAL_SWAPPED_WORD];
        double log_odds = 0;
        for (size_t i = 0; i < KB_VERDICT_COUNT; i++)
            log_odds += own->verdict[i] * kb_weights.verdict[i].weight;
        own->confidence = kb_logistic(log_odds);
        own->matched = at == 0 && own->confidence >= kb_weights.match_confidence;
    }
}
