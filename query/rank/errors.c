#include "rank/errors.h"

#include "rank/verdict.h"

#include <string.h>

enum { MAX_LINES_TRIED = 6, MAX_RIVALS = 8 };

/* Searching alone is worth it for a line that has this much of a passage. */
static const double min_entry_cover = 0.6;
/* An entry explains a line if it scores this share of what another does. */
static const double explained_share = 0.6;

/* The cause's entry goes first unless it is this much less sure. */
static const double cause_allowance = 0.25;

static size_t line_of(const kb_query *query, const kb_ranked *ranked) {
    return (size_t)(ranked->pair.line - query->lines);
}

static bool explains(const kb_query *query, const kb_ranked *entry, const kb_ranked *other) {
    return entry->line_scores[line_of(query, other)] >= explained_share * other->pair.score;
}

static bool is_other_error(const kb_query *query, kb_ranking ranking, size_t at) {
    const kb_ranked *own = &ranking.items[at];
    if (!own->pair.line || own->pair.line->kind < KB_LINE_ALARM || own->pair.entry_cover < min_entry_cover)
        return false;
    /* "Failed to start" only announces an error, which may be a new one. */
    bool is_minor = own->pair.line->kind < KB_LINE_ERROR && query->cause->kind == KB_LINE_ERROR;
    if (is_minor && (own->pair.line->kind == KB_LINE_FAILURE || !ranking.items->matched))
        return false;
    for (const kb_ranked *earlier = ranking.items; earlier != own; earlier++) {
        bool counts = earlier == ranking.items || earlier->matched;
        if (earlier->pair.line == own->pair.line ||
            (counts && (explains(query, earlier, own) || explains(query, own, earlier))))
            return false;
    }
    return true;
}

/* Gives `own` the verdict on its deciding line alone, if that is a confident match. */
static bool matches_alone(const kb_query *query, const kb_digest *digest, kb_ranking ranking, kb_ranked *own,
                          kb_arena *arena) {
    kb_candidate rivals[MAX_RIVALS] = {own->candidate};
    size_t count = 1;
    for (size_t i = 0; i < ranking.count && count < MAX_RIVALS; i++)
        if (&ranking.items[i] != own && explains(query, &ranking.items[i], own))
            rivals[count++] = ranking.items[i].candidate;
    kb_query alone;
    kb_ranking result = {0};
    if (kb_query_prepare(&alone, digest, own->pair.line->line.number, arena))
        result = kb_rank(&alone, rivals, count, count, arena);
    kb_verdict_give(result);
    kb_query_free(&alone);
    if (result.count == 0 || kb_candidate_order(result.items->candidate, own->candidate) != 0 ||
        result.items->confidence < kb_weights.further_match_confidence)
        return false;
    own->matched = true;
    own->confidence = result.items->confidence;
    memcpy(own->verdict, result.items->verdict, sizeof own->verdict);
    return true;
}

static void move_up(kb_ranking ranking, size_t from, size_t to) {
    kb_ranked moved = ranking.items[from];
    memmove(&ranking.items[to + 1], &ranking.items[to], (from - to) * sizeof moved);
    ranking.items[to] = moved;
}

void kb_errors_separate(const kb_query *query, const kb_digest *digest, kb_ranking ranking, kb_arena *arena) {
    if (ranking.count < 2 || !ranking.items->pair.line)
        return;
    size_t tried = 0;
    bool has_others = false;
    for (size_t i = 1; i < ranking.count && tried < MAX_LINES_TRIED; i++) {
        if (!is_other_error(query, ranking, i))
            continue;
        tried++;
        has_others |= matches_alone(query, digest, ranking, &ranking.items[i], arena);
    }
    /* The other errors' entries were taken for the first one's rivals. */
    if (has_others && !ranking.items->matched && ranking.items->pair.line->kind >= KB_LINE_ALARM)
        matches_alone(query, digest, ranking, ranking.items, arena);
    for (size_t i = 0, matches = 0; i < ranking.count; i++) {
        if (!ranking.items[i].matched)
            continue;
        bool leads = ranking.items[i].pair.line == query->cause &&
                     ranking.items[i].confidence + cause_allowance >= ranking.items->confidence;
        move_up(ranking, i, leads ? 0 : matches);
        matches++;
    }
}
