/* Terms for the neighbouring words of an error. In a large index each word of "failed to close file" is in
 * thousands of entries, and only the pairs lead to the one that quotes it. */
#ifndef KB_INDEX_PAIRS_H
#define KB_INDEX_PAIRS_H

#include "text/tokens.h"

enum { KB_MAX_PAIRS = 8, KB_PAIR_TERM_BYTES = 12 };

typedef struct {
    char spellings[KB_MAX_PAIRS][KB_PAIR_TERM_BYTES];
    size_t count;
} kb_pair_terms;

/* The first few, from the tokens of one line. */
kb_pair_terms kb_pair_terms_of(const kb_vocabulary *vocabulary, const kb_token *tokens, size_t count);

#endif
