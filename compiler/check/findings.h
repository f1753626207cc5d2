/* What `kbc check` found, printed on standard output for people or as JSON Lines. */
#ifndef KB_CHECK_FINDINGS_H
#define KB_CHECK_FINDINGS_H

#include "base/buf.h"

typedef enum {
    KB_FINDING_LOSS,      /* a source cannot be read */
    KB_FINDING_WARNING,   /* whatever a build warns of */
    KB_FINDING_DUPLICATE, /* a warning too */
    KB_FINDING_CASE
} kb_finding_kind;

typedef struct {
    const char *path;
    size_t line;
} kb_location;

typedef struct {
    bool as_json;
    bool hide_warnings;
    size_t errors;
    size_t warnings;
    bool failed; /* memory ran out */
} kb_findings;

/* The message reads "problem; remedy". */
void kb_findings_add(kb_findings *findings, kb_finding_kind kind, kb_location location, const char *format,
                     ...) __attribute__((format(printf, 4, 5)));

#endif
