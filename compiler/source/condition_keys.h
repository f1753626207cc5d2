/* The keys that give an entry's conditions and history. */
#ifndef KB_SOURCE_CONDITION_KEYS_H
#define KB_SOURCE_CONDITION_KEYS_H

#include "base/str.h"

typedef enum {
    KB_CONDITION_REQUIRES,
    KB_CONDITION_EXCLUDES,
    KB_CONDITION_APPLIES_TO,
    KB_CONDITION_SUPERSEDED_BY,
    KB_CONDITION_UPDATED,
    KB_CONDITION_OWNER,
    KB_CONDITION_NONE
} kb_condition_key;

/* Case, - and _ aside, so that applies-to and appliesTo count. */
kb_condition_key kb_condition_key_of(kb_str name);

#endif
