/* The first thing that went wrong in a call, with its message. */
#ifndef KB_INDEX_FAULT_H
#define KB_INDEX_FAULT_H

#include "errkb.h"

typedef struct {
    kb_status status;
    char message[1024]; /* fixed, so that running out of memory can be reported */
} kb_fault;

/* Does nothing if something failed before. Always false, for `return kb_fail(…)`. */
bool kb_fail(kb_fault *fault, kb_status status, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

bool kb_fail_memory(kb_fault *fault);

/* Whether a loop of look-ups should go on. It does after a failed read: in a browser that is a chunk not yet
 * fetched, and trying the other look-ups lets all their chunks be fetched in one round. */
static inline bool kb_fault_allows_more(const kb_fault *fault) {
    return fault->status == KB_OK || fault->status == KB_IO_ERROR;
}

#endif
