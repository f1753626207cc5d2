#include "rank/contrast.h"

#include "rank/arithmetic.h"

enum { MAX_WORDS = 48, MAX_SWAPPED_WORDS = 3 };

/* A line's words and blanks, and which of them the other line has in the same order. */
typedef struct {
    const kb_token *items[MAX_WORDS];
    bool is_aligned[MAX_WORDS];
    size_t count;
} word_list;

static word_list words_of(const kb_token *tokens, size_t count) {
    word_list words = {.count = 0};
    for (size_t i = 0; i < count && words.count < MAX_WORDS; i++)
        if (tokens[i].role == KB_TOKEN_WORD || tokens[i].role == KB_TOKEN_BLANK)
            words.items[words.count++] = &tokens[i];
    return words;
}

static bool are_same(const kb_token *a, const kb_token *b) {
    return a->term == b->term && a->term != KB_NO_TERM;
}

/* By the longest common subsequence. */
static void align(word_list *a, word_list *b) {
    uint8_t common[MAX_WORDS + 1][MAX_WORDS + 1] = {{0}};
    for (size_t i = a->count; i-- > 0;) {
        for (size_t j = b->count; j-- > 0;) {
            uint8_t without = common[i + 1][j] > common[i][j + 1] ? common[i + 1][j] : common[i][j + 1];
            common[i][j] = are_same(a->items[i], b->items[j]) ? (uint8_t)(common[i + 1][j + 1] + 1) : without;
        }
    }
    for (size_t i = 0, j = 0; i < a->count && j < b->count;) {
        if (are_same(a->items[i], b->items[j]))
            a->is_aligned[i++] = b->is_aligned[j++] = true;
        else if (common[i][j + 1] >= common[i + 1][j])
            j++;
        else
            i++;
    }
}

/* A word in quotes is a name, however common it is elsewhere. */
static double specific_mass(kb_index *index, const kb_token *word) {
    if (word->keys & KB_KEY_QUOTED)
        return kb_max(kb_token_mass(index, word), 0.5);
    bool is_specific =
        kb_vocabulary_term(&index->analyzer->vocabulary, word->term)->usage == KB_USAGE_SPECIFIC;
    return is_specific ? kb_token_mass(index, word) : 0;
}

/* The unaligned words from `*at`, which moves past them and the aligned word that follows. */
typedef struct {
    double specific_mass;
    size_t words;
    bool has_blank;
} gap;

static gap next_gap(kb_index *index, const word_list *list, size_t *at) {
    gap found = {0};
    for (; *at < list->count && !list->is_aligned[*at]; ++*at, found.words++) {
        found.has_blank |= list->items[*at]->role == KB_TOKEN_BLANK;
        found.specific_mass = kb_max(found.specific_mass, specific_mass(index, list->items[*at]));
    }
    ++*at;
    return found;
}

static double swapped_mass(kb_index *index, const word_list *entry, const word_list *query) {
    double swapped = 0;
    for (size_t i = 0, j = 0; i < entry->count;) {
        gap in_entry = next_gap(index, entry, &i);
        gap in_query = next_gap(index, query, &j);
        /* A blank stands for a name, not for the words around it too. */
        if (in_entry.words - in_entry.has_blank <= MAX_SWAPPED_WORDS &&
            !(in_entry.has_blank && in_entry.words <= 2))
            swapped += kb_min(in_entry.specific_mass, in_query.specific_mass);
    }
    return swapped;
}

/* Not a folder or a source location. */
static bool is_telling(const kb_token *token) {
    return token->role == KB_TOKEN_WORD || token->role == KB_TOKEN_CONCEPT;
}

static bool entry_has(const kb_passages *passages, uint32_t term) {
    const kb_token *tokens = KB_BUF_ITEMS(&passages->tokens, kb_token);
    for (size_t i = 0; i < KB_BUF_COUNT(&passages->tokens, kb_token); i++)
        if (tokens[i].term == term && is_telling(&tokens[i]))
            return true;
    return false;
}

/* The sorts of key in the deciding passage, and in the entry's own error if that is nearest to the same line.
 */
static unsigned keys_of_entry(const kb_pairing *pairing, const kb_pair *pair) {
    const kb_passages *passages = &pairing->passages;
    const kb_passage *both[] = {pair->passage, pair->passage};
    if (passages->cause != KB_NOWHERE && kb_pairing_match(pairing, passages->cause)->pair.line == pair->line)
        both[1] = kb_passages_at(passages, passages->cause);
    unsigned keys = 0;
    for (size_t side = 0; side < KB_COUNT(both); side++)
        for (size_t i = 0; i < both[side]->token_count; i++)
            if (is_telling(&kb_passage_tokens(passages, both[side])[i]))
                keys |= kb_passage_tokens(passages, both[side])[i].keys;
    return keys;
}

/* An entry may list several codes, so the query's are looked for in all of it. */
static void compare_keys(const kb_pairing *pairing, const kb_pair *pair, kb_contrast *contrast) {
    const kb_token *tokens = kb_query_tokens(pairing->query, pair->line);
    unsigned unknown = 0;
    unsigned known = 0;
    for (const kb_token *token = tokens; token != tokens + pair->line->token_count; token++) {
        if (!token->keys || !is_telling(token))
            continue;
        bool is_known = entry_has(&pairing->passages, token->term);
        *(is_known ? &known : &unknown) |= token->keys;
        contrast->has_same_code |=
            is_known && (token->keys & KB_KEY_CODE) && specific_mass(pairing->query->index, token) > 0;
    }
    unsigned telling = KB_KEY_CODE | KB_KEY_LIBRARY | KB_KEY_TROUBLE;
    contrast->has_other_key = (keys_of_entry(pairing, pair) & unknown & ~known & telling) != 0;
}

static double swapped_share(kb_index *index, const word_list *entry, const word_list *query) {
    double aligned = 0;
    for (size_t i = 0; i < entry->count; i++)
        if (entry->is_aligned[i] &&
            kb_vocabulary_term(&index->analyzer->vocabulary, entry->items[i]->term)->usage ==
                KB_USAGE_SPECIFIC)
            aligned += kb_token_mass(index, entry->items[i]);
    double swapped = swapped_mass(index, entry, query);
    double share = kb_share(swapped, swapped + aligned);
    return share * share;
}

kb_contrast kb_contrast_of(const kb_pairing *pairing, const kb_pair *pair) {
    word_list entry =
        words_of(kb_passage_tokens(&pairing->passages, pair->passage), pair->passage->token_count);
    word_list query = words_of(kb_query_tokens(pairing->query, pair->line), pair->line->token_count);
    align(&entry, &query);
    kb_contrast contrast = {.swapped_word = swapped_share(pairing->query->index, &entry, &query)};
    compare_keys(pairing, pair, &contrast);
    return contrast;
}
