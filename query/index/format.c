#include "index/format.h"

#include "base/map.h"

#include <stdio.h>

const char *const kb_meta_names[KB_META_COUNT] = {
    "analysis_version", "entry_count", "term_total",      "rare_frequency",
    "frequency_bytes",  "sieve_bytes", "watchlist_bytes",
};

const char *kb_kind_name(kb_entry_kind kind) {
    return kind == KB_KIND_SECTION ? "section" : "entry";
}

kb_str kb_tag_term(kb_str tag, char spelling[KB_TAG_TERM_BYTES]) {
    uint64_t hash = 0;
    for (size_t at = 0; at < tag.len; at++)
        hash = kb_map_combine(hash, (unsigned char)kb_to_lower(tag.ptr[at]));
    return (kb_str){spelling,
                    (size_t)snprintf(spelling, KB_TAG_TERM_BYTES, "tag%llu", (unsigned long long)hash)};
}

/* A tiny float: exact up to 16, then eight steps for each doubling. */
uint8_t kb_frequency_encode(uint32_t frequency) {
    unsigned doublings = 0;
    for (; frequency >= 2 * KB_FREQUENCY_STEPS_PER_DOUBLING; frequency /= 2)
        doublings++;
    return (uint8_t)(doublings * KB_FREQUENCY_STEPS_PER_DOUBLING + frequency);
}

uint32_t kb_frequency_decode(uint8_t code) {
    const unsigned steps = KB_FREQUENCY_STEPS_PER_DOUBLING;
    if (code < 2 * steps)
        return code;
    unsigned doublings = code / steps - 1;
    return doublings > 24 ? KB_MAX_ENTRIES : (code % steps + steps) << doublings;
}
