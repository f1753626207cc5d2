/* What tells two similar lines apart. Sibling errors share all but one word: a code, a library, a name. */
#ifndef KB_RANK_CONTRAST_H
#define KB_RANK_CONTRAST_H

#include "rank/pairing.h"

typedef struct {
    unsigned differing_keys; /* KB_KEY_…: each line has one, and not the other's */
    double same_key;         /* the weight of the rarest key word that both have */
    double template_cover;   /* of the passage, forgiving the words that the line has replaced by others */
    double
        subject_missing; /* the share of the passage that the entry's title also has, and the query lacks */
} kb_contrast;

kb_contrast kb_contrast_of(const kb_pairing *pairing, const kb_pair *pair);

#endif
