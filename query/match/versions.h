/* Version numbers, and the ranges of them that an entry applies to.
 *
 *   range      = package " " comparison, then any more after ", " (and) or " or " (which binds less)
 *   comparison = one of == != < <= > >=, a space, numbers joined by dots
 *
 * kbc brings what authors write into this form.
 */
#ifndef KB_MATCH_VERSIONS_H
#define KB_MATCH_VERSIONS_H

#include "base/buf.h"

enum { KB_MAX_VERSION_PARTS = 5 };

/* Only its numbers: 2.6.0rc1 and 2.6.0+cu121 are 2.6.0. */
typedef struct {
    uint32_t parts[KB_MAX_VERSION_PARTS]; /* 0 after `count` */
    size_t count;
} kb_version;

/* Take the numbers off the start of `*text`. `count` is 0 if it starts with none. */
kb_version kb_version_take(kb_str *text);
void kb_version_append(kb_buf *out, kb_version version);

/* Worst first. */
typedef enum {
    KB_FIT_OUTSIDE,
    KB_FIT_UNKNOWN, /* the version is too short to tell, as 2.6 is for ">= 2.6.1" */
    KB_FIT_INSIDE
} kb_fit;

kb_str kb_range_package(kb_str range);
kb_fit kb_range_fit(kb_str range, kb_version version);

#endif
