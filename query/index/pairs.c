#include "index/pairs.h"

#include <stdio.h>

/* Pairs may share a term: that keeps the index small, and costs only a needless candidate. */
enum { PAIR_BITS = 19 };

kb_pair_terms kb_pair_terms_of(const kb_vocabulary *vocabulary, const kb_token *tokens, size_t count) {
    kb_pair_terms pairs = {0};
    const kb_term *earlier = NULL;
    for (const kb_token *token = tokens; token != tokens + count && pairs.count < KB_MAX_PAIRS; token++) {
        const kb_term *term = kb_vocabulary_term(vocabulary, token->term);
        if (token->role != KB_TOKEN_WORD || (token->keys & KB_KEY_QUOTED) || term->usage == KB_USAGE_FILLER)
            continue;
        if (earlier) {
            uint64_t hash = kb_map_combine(kb_map_combine(earlier->hash, term->hash), 0);
            snprintf(pairs.spellings[pairs.count++], KB_PAIR_TERM_BYTES, "pair%u",
                     (unsigned)(hash >> (64 - PAIR_BITS)));
        }
        earlier = term;
    }
    return pairs;
}
