/* From a file to text that the later stages can rely on. Failures are added to `problems`. */
#ifndef KB_SOURCE_TEXT_H
#define KB_SOURCE_TEXT_H

#include "base/arena.h"

/* Replace the content of `bytes` with the file's. */
bool kb_source_load(kb_buf *bytes, const char *path, kb_buf *problems);
/* From UTF-8, UTF-16 or GB18030 to valid UTF-8 in `arena`, with lines that end in \n, and no byte order mark,
 * NUL, no-break or zero-width space. */
bool kb_source_decode(kb_str *text, kb_arena *arena, kb_str bytes, kb_buf *problems);
/* Any path as UTF-8. An archive from Windows leaves GBK names; other invalid bytes become %XX. */
kb_str kb_source_decode_path(kb_arena *arena, kb_str path);

#endif
