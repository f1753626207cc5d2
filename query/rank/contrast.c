#include "rank/contrast.h"

#include "rank/arithmetic.h"

enum { MAX_WORDS = 48, MAX_REPLACED_WORDS = 3 };

typedef struct {
    const kb_token *items[MAX_WORDS];
    size_t count;
} word_list;

static word_list words_of(const kb_token *tokens, size_t count) {
    word_list words = {.count = 0};
    for (size_t i = 0; i < count && words.count < MAX_WORDS; i++)
        if (tokens[i].role == KB_TOKEN_WORD)
            words.items[words.count++] = &tokens[i];
    return words;
}

/* The mass of the passage's words that the line has in the same order, and of those that it replaces. */
static double template_cover(kb_index *index, const word_list *entry, const word_list *query) {
    uint8_t common[MAX_WORDS + 1][MAX_WORDS + 1] = {{0}};
    for (size_t i = entry->count; i-- > 0;)
        for (size_t j = query->count; j-- > 0;)
            common[i][j] = entry->items[i]->term == query->items[j]->term
                               ? (uint8_t)(common[i + 1][j + 1] + 1)
                           : common[i + 1][j] > common[i][j + 1] ? common[i + 1][j]
                                                                 : common[i][j + 1];
    double matched = 0;
    double missed = 0;
    double gap_mass = 0;
    size_t gap_words = 0;
    size_t query_gap_words = 0;
    for (size_t i = 0, j = 0; i <= entry->count;) {
        bool is_end = i == entry->count;
        if (is_end || (j < query->count && entry->items[i]->term == query->items[j]->term)) {
            query_gap_words += is_end ? query->count - j : 0;
            missed += gap_words <= MAX_REPLACED_WORDS && query_gap_words > 0 ? gap_mass / 4 : gap_mass;
            matched += is_end ? 0 : kb_token_mass(index, entry->items[i]);
            gap_mass = 0;
            gap_words = query_gap_words = 0;
            i++;
            j++;
        } else if (j < query->count && common[i][j + 1] >= common[i + 1][j]) {
            query_gap_words++;
            j++;
        } else {
            gap_mass += kb_token_mass(index, entry->items[i++]);
            gap_words++;
        }
    }
    return kb_share(matched, matched + missed);
}

static bool has_term(const kb_token *tokens, size_t count, uint32_t term) {
    for (size_t i = 0; i < count; i++)
        if (tokens[i].term == term)
            return true;
    return false;
}

static bool entry_has(const kb_passages *passages, uint32_t term) {
    return has_term(KB_BUF_ITEMS(&passages->tokens, kb_token), KB_BUF_COUNT(&passages->tokens, kb_token),
                    term);
}

static bool is_in_title(const kb_passages *passages, uint32_t term) {
    for (size_t i = 0; i < kb_passages_count(passages); i++) {
        const kb_passage *passage = kb_passages_at(passages, i);
        if (passage->field > KB_FIELD_TITLE)
            break;
        if (passage->field == KB_FIELD_TITLE &&
            has_term(kb_passage_tokens(passages, passage), passage->token_count, term))
            return true;
    }
    return false;
}

kb_contrast kb_contrast_of(const kb_pairing *pairing, const kb_pair *pair) {
    kb_index *index = pairing->query->index;
    const kb_passages *passages = &pairing->passages;
    const kb_token *line_tokens = kb_query_tokens(pairing->query, pair->line);
    word_list entry = words_of(kb_passage_tokens(passages, pair->passage), pair->passage->token_count);
    word_list query = words_of(line_tokens, pair->line->token_count);
    kb_contrast contrast = {.template_cover = template_cover(index, &entry, &query)};
    unsigned only_in_entry = 0;
    unsigned only_in_query = 0;
    unsigned in_both = 0;
    double mass = 0;
    for (size_t i = 0; i < entry.count; i++) {
        const kb_token *word = entry.items[i];
        mass += kb_token_mass(index, word);
        if (has_term(line_tokens, pair->line->token_count, word->term)) {
            in_both |= word->keys;
            if (word->keys)
                contrast.same_key = kb_max(contrast.same_key, kb_term_weight(index, word->term));
        } else if (!kb_query_find(pairing->query, word->term)) {
            only_in_entry |= word->keys;
            if (is_in_title(passages, word->term))
                contrast.subject_missing += kb_token_mass(index, word);
        }
    }
    for (size_t i = 0; i < query.count; i++)
        if (query.items[i]->keys && !entry_has(passages, query.items[i]->term))
            only_in_query |= query.items[i]->keys;
    contrast.differing_keys = only_in_entry & only_in_query & ~(in_both & ~(unsigned)KB_KEY_QUOTED);
    contrast.subject_missing = kb_share(contrast.subject_missing, mass);
    return contrast;
}
