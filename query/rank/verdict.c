/* "Is this that known issue?" A score alone cannot say: it takes the lead over rivals too. */
#include "rank/ranking.h"

#include "rank/arithmetic.h"

#include <string.h>

/* Errors this close in a log are one event. */
enum { SAME_EVENT_LINES = 3 };

static bool is_same_event(const kb_ranked *a, const kb_ranked *b) {
    if (!a->pair.line || !b->pair.line)
        return true;
    size_t first = a->pair.line->line.number;
    size_t second = b->pair.line->line.number;
    return (first > second ? first - second : second - first) <= SAME_EVENT_LINES;
}

static double lead_of(const kb_ranked *ranked, size_t count, size_t at, bool any_line) {
    double rival = 0;
    for (size_t i = 0; i < count; i++)
        if (i != at && (any_line || ranked[i].pair.line == ranked[at].pair.line))
            rival = kb_max(rival, ranked[i].score);
    return ranked[at].score - rival;
}

static void judge(const kb_query *query, kb_ranked *ranked, size_t count, size_t at) {
    kb_ranked *own = &ranked[at];
    double *verdict = own->verdict;
    verdict[KB_VERDICT_BASE] = 1;
    verdict[KB_VERDICT_SCORE] = own->score;
    verdict[KB_VERDICT_LEAD] = kb_min(lead_of(ranked, count, at, false), 4);
    verdict[KB_VERDICT_PLAIN_LEAD] = kb_min(lead_of(ranked, count, at, true), 4);
    verdict[KB_VERDICT_ENTRY_COVER] = own->pair.entry_cover;
    verdict[KB_VERDICT_QUERY_COVER] = own->pair.query_cover;
    verdict[KB_VERDICT_SHARED] = kb_saturate(own->pair.shared, kb_weights.half_mass);
    verdict[KB_VERDICT_LINE_WEIGHT] = own->pair.line ? own->pair.line->weight : 0;
    verdict[KB_VERDICT_LENGTH] = kb_saturate((double)query->line_count, 30);
    double log_odds = 0;
    for (size_t i = 0; i < KB_VERDICT_COUNT; i++)
        log_odds += verdict[i] * kb_weights.verdict[i].weight;
    own->confidence = kb_logistic(log_odds);
}

void kb_verdict_give(const kb_query *query, kb_ranked *ranked, size_t count) {
    for (size_t i = 0; i < count; i++)
        judge(query, ranked, count, i);
    ranked[0].matched = ranked[0].confidence >= kb_weights.match_confidence;
    size_t matches = 1;
    for (size_t i = 1; i < count && ranked[0].matched; i++) {
        bool is_new_event = ranked[i].confidence >= kb_weights.further_match_confidence;
        for (size_t j = 0; j < i; j++)
            is_new_event &= !is_same_event(&ranked[i], &ranked[j]);
        if (!is_new_event)
            continue;
        kb_ranked further = ranked[i];
        further.matched = true;
        memmove(&ranked[matches + 1], &ranked[matches], (i - matches) * sizeof *ranked);
        ranked[matches++] = further;
    }
}
