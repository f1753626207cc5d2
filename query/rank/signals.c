#include "rank/signals.h"

#include "rank/arithmetic.h"
#include "rank/bag.h"

/* How many shared frames are half convincing. */
static const double half_frames = 2;
/* Keeps a log of one short line from being wholly seen. */
static const double log_padding = 0.2;

/* A frame counts if it and its passage chose each other, so that one frame cannot answer for many. */
static double shared_frames(const kb_pairing *pairing) {
    double frames = 0;
    for (size_t i = 0; i < kb_passages_count(&pairing->passages); i++) {
        const kb_pair *pair = &kb_pairing_match(pairing, i)->pair;
        if (pair->line && pair->line->kind == KB_LINE_FRAME &&
            pairing->by_line[pair->line - pairing->query->lines].passage == pair->passage)
            frames += pair->likeness * pair->entry_cover * pair->query_cover;
    }
    return kb_saturate(frames, half_frames);
}

/* How much of the entry's own log the query shows too, its errors counting far more than its chatter. */
static double entry_errors_seen(const kb_pairing *pairing) {
    double seen = 0;
    double total = log_padding;
    for (size_t i = 0; i < kb_passages_count(&pairing->passages); i++) {
        const kb_passage *passage = kb_passages_at(&pairing->passages, i);
        const kb_passage_match *match = kb_pairing_match(pairing, i);
        if (passage->field != KB_FIELD_QUESTION || passage->form != KB_FORM_LOG)
            continue;
        double line = kb_weights.line[passage->kind];
        double worth = line * line * line * kb_saturate(match->mass, kb_weights.half_mass);
        seen += worth * match->best_cover * match->best_cover;
        total += worth;
    }
    return seen / total;
}

/* Entry and query each have an error of their own that the other lacks: they share only the wrapping. */
static double other_cause(const kb_pairing *pairing) {
    const kb_query *query = pairing->query;
    if (pairing->passages.cause == KB_NOWHERE || query->cause->kind < KB_LINE_ALARM)
        return 0;
    return (1 - kb_pairing_match(pairing, pairing->passages.cause)->best_cover) *
           (1 - pairing->by_line[query->cause - query->lines].query_cover);
}

void kb_signals_measure(const kb_pairing *pairing, const kb_entry *entry, kb_claims claims,
                        double signals[KB_SIGNAL_COUNT]) {
    const kb_query *query = pairing->query;
    const kb_claim *claim = kb_claim_on(claims, pairing->best.line);
    signals[KB_SIGNAL_CAUSE] = pairing->by_line[query->cause - query->lines].score;
    signals[KB_SIGNAL_ENTRY_ERRORS] = entry_errors_seen(pairing);
    signals[KB_SIGNAL_FRAMES] = shared_frames(pairing);
    signals[KB_SIGNAL_OTHER_CAUSE] = other_cause(pairing);
    for (const kb_claim *held = claims.items; held != claims.items + claims.count; held++)
        if (kb_claim_holds(held)) {
            signals[KB_SIGNAL_QUOTES] = kb_max(signals[KB_SIGNAL_QUOTES], held->line->is_cause ? 1 : 0.5);
            signals[KB_SIGNAL_SAME_SLOTS] = kb_max(signals[KB_SIGNAL_SAME_SLOTS], held->same_slots);
        }
    signals[KB_SIGNAL_SIBLING] = claim && claim->is_sibling;
    signals[KB_SIGNAL_SECTION] = entry->kind == KB_KIND_SECTION;
    signals[KB_SIGNAL_UNANSWERED] = !entry->answered;
    kb_bag_measure(pairing, signals);
}
