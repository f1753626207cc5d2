/* From a file to text that the later stages can rely on. Failures are added to `problems`. */
#ifndef KB_SOURCE_TEXT_H
#define KB_SOURCE_TEXT_H

#include "base/arena.h"

/* Replace the content of `bytes` with the file's. */
bool kb_source_load(kb_buf *bytes, const char *path, kb_buf *problems);
/* Valid UTF-8 with no byte order mark or NUL, and lines that end in \n. It is in `bytes` or in `arena`. */
bool kb_source_decode(kb_str *text, kb_arena *arena, kb_str bytes, kb_buf *problems);

#endif
