#include "rank/ranking.h"

#include "rank/arithmetic.h"
#include "rank/signals.h"

#include <stdlib.h>

/* Bounds the time that an index of enormous entries can take. Real candidates add up to far less. */
enum { MAX_COMPARED_TOKENS = 2 * 1000 * 1000 };

static int best_first(const void *left, const void *right) {
    const kb_ranked *a = left;
    const kb_ranked *b = right;
    if (a->score != b->score)
        return a->score > b->score ? -1 : 1;
    if (a->candidate.file != b->candidate.file)
        return a->candidate.file < b->candidate.file ? -1 : 1;
    return (a->candidate.number > b->candidate.number) - (a->candidate.number < b->candidate.number);
}

static void measure_candidates(kb_pairing *pairing, const kb_buf *candidates, kb_buf *ranked) {
    kb_index *index = pairing->query->index;
    kb_arena arena = {0};
    size_t tokens = 0;
    for (size_t i = 0; i < KB_BUF_COUNT(candidates, kb_candidate) && tokens < MAX_COMPARED_TOKENS &&
                       kb_fault_allows_more(&index->fault);
         i++) {
        kb_candidate candidate = KB_BUF_ITEMS(candidates, kb_candidate)[i];
        kb_arena_reset(&arena);
        const kb_entry *entry = kb_file_entry(index->files[candidate.file], candidate.number, &arena);
        kb_ranked *next = entry && kb_pairing_run(pairing, entry) ? KB_BUF_PUSH(ranked, kb_ranked) : NULL;
        if (!next)
            continue;
        next->candidate = candidate;
        next->pair = pairing->best;
        kb_signals_measure(pairing, entry, next->signals);
        tokens += KB_BUF_COUNT(&pairing->passages.tokens, kb_token);
    }
    kb_arena_free(&arena);
}

bool kb_rank(kb_pairing *pairing, const kb_buf *candidates, kb_buf *ranked) {
    kb_fault *fault = &pairing->query->index->fault;
    measure_candidates(pairing, candidates, ranked);
    if (ranked->failed)
        kb_fail_memory(fault);
    kb_ranked *items = KB_BUF_ITEMS(ranked, kb_ranked);
    size_t count = KB_BUF_COUNT(ranked, kb_ranked);
    if (fault->status != KB_OK || count == 0)
        return fault->status == KB_OK;
    double most_words = 0;
    for (size_t i = 0; i < count; i++)
        most_words = kb_max(most_words, items[i].signals[KB_SIGNAL_WORDS]);
    for (size_t i = 0; i < count; i++) {
        items[i].signals[KB_SIGNAL_RELATIVE_WORDS] = kb_share(items[i].signals[KB_SIGNAL_WORDS], most_words);
        for (size_t signal = 0; signal < KB_SIGNAL_COUNT; signal++)
            items[i].score += items[i].signals[signal] * kb_weights.signals[signal].weight;
    }
    qsort(items, count, sizeof *items, best_first);
    kb_verdict_give(pairing->query, items, count);
    return true;
}
