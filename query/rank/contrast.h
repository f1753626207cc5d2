/* What tells two similar lines apart. Sibling errors share all but one word: a code, a library, a name. */
#ifndef KB_RANK_CONTRAST_H
#define KB_RANK_CONTRAST_H

#include "rank/pairing.h"

typedef struct {
    /* Each names an error code, a library or a kind of failure, and it is not the other's. */
    bool has_other_key;
    bool has_same_code;
    /* From 0 to 1: the query has another word in the place of a specific one, and what the lines share is the
     * stock wording of many errors, as in "has no attribute 'shape'". */
    double swapped_word;

} kb_contrast;

kb_contrast kb_contrast_of(const kb_pairing *pairing, const kb_pair *pair);

#endif
