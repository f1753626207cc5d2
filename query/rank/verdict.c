#include "rank/verdict.h"

#include "rank/arithmetic.h"
#include "rank/quoted.h"

#include <stdlib.h>

static const kb_query_line *line_of(const kb_ranked *ranked) {
    return ranked->claim ? ranked->claim->line : ranked->pair.line;
}

static double verbatim(const kb_ranked *ranked) {
    return ranked->pair.entry_cover * ranked->pair.query_cover * ranked->pair.line->weight;
}

/* Entries that answer another failure of the log are no rivals for this one. */
static bool is_rival(const kb_query *query, const kb_ranked *own, const kb_ranked *other) {
    if (other == own || other->refusal.len > 0)
        return false;
    size_t line = (size_t)(own->pair.line - query->lines);
    return !kb_ranked_matches(other) || other->line_scores[line] > 0.5 * own->pair.score;
}

static double lead_of(const kb_query *query, kb_ranking ranking, const kb_ranked *own) {
    double best_rival = kb_weights.min_rival + kb_weights.rival_tool * own->signals[KB_SIGNAL_TOOL];
    for (const kb_ranked *other = ranking.items; other != ranking.items + ranking.count; other++)
        if (is_rival(query, own, other))
            best_rival = kb_max(best_rival, other->score);
    return kb_min(own->score - best_rival, kb_weights.max_lead);
}

/* A brief quote is enough where no other entry comes near on that error, whatever the rest of the log
 * favours. */
static double lead_on_line(const kb_query *query, kb_ranking ranking, const kb_ranked *own,
                           const kb_claim *claim) {
    if (!kb_claim_holds(claim) || claim->line != own->pair.line || claim->line->kind < KB_LINE_ALARM)
        return -kb_weights.max_lead;
    double best_rival = kb_weights.line_rival;
    for (const kb_ranked *other = ranking.items; other != ranking.items + ranking.count; other++)
        if (other != own && other->refusal.len == 0)
            best_rival = kb_max(best_rival, other->line_scores[claim->line - query->lines]);
    return kb_weights.max_lead * (1 - best_rival / own->pair.score) * 1.25;
}

static const kb_claim *claim_against(const kb_query *query, const kb_ranked *own) {
    const kb_claim *on_pair = kb_claim_on(own->claims, own->pair.line);
    const kb_claim *on_cause = kb_claim_on(own->claims, query->cause);
    return on_cause && on_cause->is_sibling && (!on_pair || on_pair->against < on_cause->against) ? on_cause
                                                                                                  : on_pair;
}

static kb_str objection_to(const kb_query *query, const kb_ranked *own) {
    const kb_query_line *line = own->pair.line;
    kb_str objection = kb_query_objection(query, line);
    if (objection.len > 0 || line->is_cause)
        return objection;
    bool is_question =
        query->is_picked && line->kind != KB_LINE_INFO && own->pair.query_cover >= kb_weights.question_cover;
    return line->kind < KB_LINE_WARNING && !is_question ? KB_STR("that line reports no trouble") : KB_STR("");
}

static bool is_taken(kb_ranking ranking, const kb_ranked *own) {
    const kb_query_line *line = own->pair.line;
    for (const kb_ranked *other = ranking.items; other != ranking.items + ranking.count; other++)
        if (kb_ranked_matches(other) && other->score + kb_weights.overrule > own->score &&
            (line_of(other) == line || kb_claim_on(other->claims, line)))
            return true;
    return false;
}

static void weigh(kb_ranked *own) {
    own->verdict[KB_VERDICT_BASE] = 1;
    double log_odds = 0;
    for (size_t i = 0; i < KB_VERDICT_COUNT; i++)
        log_odds += own->verdict[i] * kb_weights.verdict[i].weight;
    own->confidence = kb_logistic(log_odds);
}

static void judge_description(const kb_query *query, kb_ranking ranking, kb_ranked *own) {
    const kb_claim *claim = claim_against(query, own);
    own->reason = objection_to(query, own);
    if (own->reason.len == 0 && own->shows_error && query->cause->is_cause &&
        (query->has_error || !query->is_picked) && !kb_claim_holds(claim) &&
        verbatim(own) < kb_weights.min_verbatim)
        own->reason = KB_STR("it shows an error of its own, which the log lacks");
    if (own->reason.len == 0 && is_taken(ranking, own))
        own->reason = KB_STR("another entry answers that line");
    own->verdict[KB_VERDICT_REFUSED] = own->reason.len > 0 ? 1 : claim ? claim->against : 0;
    if (claim && claim->against > 0)
        own->reason = claim->refusal;
    if (!own->claim)
        own->claim = claim;
    own->verdict[KB_VERDICT_LEAD] =
        kb_max(lead_of(query, ranking, own), lead_on_line(query, ranking, own, claim));
    own->verdict[KB_VERDICT_VERBATIM] = verbatim(own);
    own->verdict[KB_VERDICT_TITLE] = own->signals[KB_SIGNAL_TITLE];
    weigh(own);
    if (own->confidence >= kb_weights.match_confidence) {
        own->relation = KB_RELATION_DESCRIBES;
        own->reason = KB_STR("it describes the failure, clearly better than any other entry");
    } else if (own->reason.len == 0) {
        own->reason = KB_STR("it does not quote the failure, and is not far enough ahead of other entries");
    }
}

static void judge(const kb_query *query, kb_ranking ranking, kb_ranked *own) {
    if (own->relation == KB_RELATION_QUOTES) {
        own->reason = KB_STR("it quotes the failure");
        own->verdict[KB_VERDICT_QUOTES] = own->claim->cover;
        weigh(own);
    } else if (own->refusal.len > 0 || !own->pair.line) {
        own->reason = own->refusal.len > 0 ? own->refusal : KB_STR("no line is like one of its own");
        own->verdict[KB_VERDICT_REFUSED] = 1;
        weigh(own);
    } else {
        judge_description(query, ranking, own);
    }
    if (own->relation == KB_RELATION_SYMPTOM)
        own->reason = KB_STR("it quotes the failure, but so do many entries");
}

static int group_of(const kb_ranked *ranked) {
    return kb_ranked_matches(ranked) ? 0 : ranked->relation == KB_RELATION_SYMPTOM ? 1 : 2;
}

/* The entries for one failure stay together, in the place of their best. */
static double precedence_of(kb_ranking ranking, const kb_ranked *own) {
    const kb_ranked *best = ranking.items;
    while (group_of(best) != group_of(own) || line_of(best) != line_of(own))
        best++;
    return best->score + (line_of(own)->is_cause ? kb_weights.cause_first : 0);
}

static int in_reading_order(const void *left, const void *right) {
    const kb_ranked *a = left;
    const kb_ranked *b = right;
    if (group_of(a) != group_of(b))
        return group_of(a) - group_of(b);
    const kb_query_line *first = line_of(a);
    const kb_query_line *second = line_of(b);
    if (a->relation != KB_RELATION_NONE && first == second && a->conditions_met != b->conditions_met)
        return a->conditions_met > b->conditions_met ? -1 : 1;
    if (a->relation == KB_RELATION_NONE || first == second)
        return kb_ranked_order(a, b);
    if (a->precedence != b->precedence)
        return a->precedence > b->precedence ? -1 : 1;
    return first < second ? -1 : 1;
}

void kb_verdict_give(const kb_query *query, kb_ranking ranking) {
    if (ranking.count == 0)
        return;
    kb_quoted_judge(ranking, query->cause);
    for (const kb_query_line *line = query->lines; line != query->lines + query->line_count; line++)
        if (line != query->cause && line->signature)
            kb_quoted_judge(ranking, line);
    for (size_t i = 0; i < ranking.count; i++)
        judge(query, ranking, &ranking.items[i]);
    for (kb_ranked *own = ranking.items; own != ranking.items + ranking.count; own++)
        if (own->relation != KB_RELATION_NONE)
            own->precedence = precedence_of(ranking, own);
    qsort(ranking.items, ranking.count, sizeof *ranking.items, in_reading_order);
}

bool kb_verdict_explains(const kb_query *query, kb_ranking ranking, const kb_query_line *line) {
    for (const kb_ranked *own = ranking.items; own != ranking.items + ranking.count && kb_ranked_matches(own);
         own++) {
        const kb_claim *claim = kb_claim_on(own->claims, line);
        if (line_of(own) == line ||
            (claim ? !claim->is_sibling
                   : own->line_scores[line - query->lines] >= kb_weights.explained_score))
            return true;
    }
    return false;
}
