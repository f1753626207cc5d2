#include "source/condition_keys.h"

static const char *const letters_of_keys[KB_CONDITION_NONE] = {"requires",     "excludes", "appliesto",
                                                               "supersededby", "updated",  "owner"};

static bool spells(kb_str name, const char *letters) {
    for (size_t at = 0; at < name.len; at++)
        if (name.ptr[at] != '_' && name.ptr[at] != '-' &&
            (!*letters || kb_to_lower(name.ptr[at]) != *letters++))
            return false;
    return !*letters;
}

kb_condition_key kb_condition_key_of(kb_str name) {
    kb_condition_key key = KB_CONDITION_REQUIRES;
    while (key != KB_CONDITION_NONE && !spells(name, letters_of_keys[key]))
        key++;
    return key;
}
