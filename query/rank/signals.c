#include "rank/signals.h"

#include "rank/arithmetic.h"
#include "rank/contrast.h"

static void measure_best_pair(const kb_pairing *pairing, double *signals) {
    const kb_pair *best = &pairing->best;
    if (!best->line)
        return;
    double weight = best->score / best->likeness;
    double strength = kb_saturate(best->shared, kb_weights.half_mass);
    kb_contrast contrast = kb_contrast_of(pairing, best);
    signals[KB_SIGNAL_PAIR] = best->score;
    signals[KB_SIGNAL_STRENGTH] = weight * strength;
    signals[KB_SIGNAL_ENTRY_COVER] = weight * best->entry_cover;
    signals[KB_SIGNAL_QUERY_COVER] = weight * best->query_cover;
    signals[KB_SIGNAL_TEMPLATE] = weight * contrast.template_cover * strength;
    signals[KB_SIGNAL_OTHER_CODE] = contrast.differing_keys & KB_KEY_CODE ? 1 : 0;
    signals[KB_SIGNAL_OTHER_LIBRARY] = contrast.differing_keys & KB_KEY_LIBRARY ? 1 : 0;
    signals[KB_SIGNAL_OTHER_NAME] = contrast.differing_keys & KB_KEY_QUOTED ? 1 - strength : 0;
    signals[KB_SIGNAL_OTHER_TYPE] = contrast.differing_keys & KB_KEY_TYPE ? 1 : 0;
    signals[KB_SIGNAL_SAME_KEY] = weight * contrast.same_key;
    signals[KB_SIGNAL_SUBJECT_MISSING] = contrast.subject_missing;
}

/* A line counts if it and its passage chose each other, so that one passage cannot answer for many lines. */
static void measure_query_lines(const kb_pairing *pairing, double *signals) {
    const kb_query *query = pairing->query;
    double more = 0;
    double frames = 0;
    for (size_t i = 0; i < query->line_count; i++) {
        const kb_pair *pair = &pairing->by_line[i];
        if (!pair->line)
            continue;
        if (pair->line == query->cause)
            signals[KB_SIGNAL_CAUSE] = pair->score;
        size_t passage = (size_t)(pair->passage - kb_passages_at(&pairing->passages, 0));
        if (pair->line == pairing->best.line || kb_pairing_match(pairing, passage)->pair.line != pair->line)
            continue;
        if (pair->line->kind == KB_LINE_FRAME)
            frames += pair->likeness * pair->entry_cover * pair->query_cover;
        else
            more += pair->score * pair->entry_cover;
    }
    signals[KB_SIGNAL_MORE_LINES] = kb_saturate(more, 1);
    signals[KB_SIGNAL_FRAMES] = kb_saturate(frames, 2);
}

/* How much of the entry's own error output the query shows too. */
static void measure_entry_lines(const kb_pairing *pairing, double *signals) {
    double seen = 0;
    double total = 0;
    for (size_t i = 0; i < kb_passages_count(&pairing->passages); i++) {
        const kb_passage *passage = kb_passages_at(&pairing->passages, i);
        const kb_passage_match *match = kb_pairing_match(pairing, i);
        if (passage->field != KB_FIELD_QUESTION || passage->form != KB_FORM_LOG)
            continue;
        double line = kb_weights.line[passage->kind];
        double worth = line * line * line * kb_saturate(match->mass, kb_weights.half_mass);
        seen += worth * match->best_cover * match->best_cover;
        total += worth;
        if (i == pairing->passages.cause)
            signals[KB_SIGNAL_ENTRY_CAUSE] = match->pair.score;
    }
    signals[KB_SIGNAL_ENTRY_ERRORS] = seen / (total + 0.2);
}

typedef struct {
    double words;
    double cause_words;
    double title_seen;
    double title_mass;
    size_t terms;
} word_tally;

/* Title and question come before the answer, so a term's first use is its most prominent. */
static void tally_passage(const kb_pairing *pairing, const kb_passage *passage, uint32_t stamp,
                          word_tally *tally) {
    static const double prominence[KB_FIELD_COUNT] = {0, 1, 0.8, 0.6};
    kb_index *index = pairing->query->index;
    const kb_token *tokens = kb_passage_tokens(&pairing->passages, passage);
    for (const kb_token *token = tokens; token != tokens + passage->token_count; token++) {
        kb_term *term = kb_vocabulary_term(&index->analyzer->vocabulary, token->term);
        if (term->stamp == stamp || token->term == KB_NO_TERM)
            continue;
        term->stamp = stamp;
        tally->terms++;
        const kb_query_feature *shared = kb_query_find(pairing->query, token->term);
        if (passage->field == KB_FIELD_TITLE) {
            tally->title_mass += kb_token_mass(index, token);
            tally->title_seen += shared ? kb_token_mass(index, token) * sqrt(shared->presence) : 0;
        }
        if (!shared)
            continue;
        tally->words += prominence[passage->field] * shared->presence * shared->presence *
                        kb_term_weight(index, token->term);
        tally->cause_words += prominence[passage->field] * shared->in_cause;
    }
}

static void measure_tool(const kb_pairing *pairing, const kb_passage *passage, double *signals) {
    const kb_token *tokens = kb_passage_tokens(&pairing->passages, passage);
    double seen = 0;
    double mass = 0;
    kb_index *index = pairing->query->index;
    for (const kb_token *token = tokens; token != tokens + passage->token_count; token++) {
        if (token->role != KB_TOKEN_WORD)
            continue;
        bool is_specific =
            kb_vocabulary_term(&index->analyzer->vocabulary, token->term)->usage == KB_USAGE_SPECIFIC;
        mass += 1;
        seen += is_specific && kb_query_find(pairing->query, token->term) ? 1 : 0;
    }
    signals[KB_SIGNAL_TOOL] = kb_max(signals[KB_SIGNAL_TOOL], kb_share(seen, mass));
}

static void measure_words(const kb_pairing *pairing, double *signals) {
    const kb_query *query = pairing->query;
    uint32_t stamp = kb_analyzer_new_stamp(query->index->analyzer);
    word_tally tally = {0};
    for (size_t i = 0; i < kb_passages_count(&pairing->passages); i++) {
        const kb_passage *passage = kb_passages_at(&pairing->passages, i);
        if (passage->field == KB_FIELD_CONTEXT)
            measure_tool(pairing, passage, signals);
        else
            tally_passage(pairing, passage, stamp, &tally);
    }
    double query_mass = 0;
    double cause_mass = 0;
    for (size_t i = 0; i < KB_BUF_COUNT(&query->features, kb_query_feature); i++) {
        const kb_query_feature *feature = KB_BUF_ITEMS(&query->features, kb_query_feature) + i;
        if (!kb_is_term_key(feature->key))
            continue;
        query_mass +=
            feature->presence * feature->presence * kb_term_weight(query->index, (uint32_t)feature->key);
        cause_mass += feature->in_cause;
    }
    double brevity = 1 / (0.75 + 0.25 * sqrt((double)tally.terms / kb_index_average_terms(query->index)));
    signals[KB_SIGNAL_WORDS] = kb_share(tally.words * brevity, query_mass);
    signals[KB_SIGNAL_CAUSE_WORDS] = kb_share(tally.cause_words * brevity, cause_mass);
    signals[KB_SIGNAL_TITLE] = kb_share(tally.title_seen, tally.title_mass + 0.3);
    signals[KB_SIGNAL_TITLE_MASS] = kb_saturate(tally.title_seen, 2);
}

void kb_signals_measure(const kb_pairing *pairing, const kb_entry *entry, double signals[KB_SIGNAL_COUNT]) {
    for (size_t i = 0; i < KB_SIGNAL_COUNT; i++)
        signals[i] = 0;
    measure_best_pair(pairing, signals);
    measure_query_lines(pairing, signals);
    measure_entry_lines(pairing, signals);
    measure_words(pairing, signals);
    signals[KB_SIGNAL_SECTION] = entry->kind == KB_KIND_SECTION;
    signals[KB_SIGNAL_UNANSWERED] = !entry->answered;
}
