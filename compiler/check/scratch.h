/* An index that leaves nothing behind. It has a name on disk only for moments, while signals are held back.
 */
#ifndef KB_CHECK_SCRATCH_H
#define KB_CHECK_SCRATCH_H

#include "index/writer.h"

/* Start from {0}, and free it also after a failure. */
typedef struct {
    kb_writer *writer; /* takes the entries, between the two calls below */
    kb_index *index;   /* after both */
    kb_buf error;      /* why a call here or on `writer` failed */
    kb_buf folder;
    kb_buf path;
} kb_scratch;

bool kb_scratch_begin(kb_scratch *scratch, kb_str glossary);
bool kb_scratch_finish(kb_scratch *scratch);
void kb_scratch_free(kb_scratch *scratch);

#endif
