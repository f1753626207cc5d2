/* Brings `applies_to`, as people write it for pip, npm or each other, into the form of match/versions.h. */
#ifndef KB_CONDITIONS_RANGES_H
#define KB_CONDITIONS_RANGES_H

#include "base/arena.h"

/* Append a kb_str in `arena` to `ranges` for each package. Returns NULL, or what is wrong with the text. */
const char *kb_ranges_read(kb_buf *ranges, kb_arena *arena, kb_str typed);

#endif
