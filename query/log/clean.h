/* Takes out of a line what a reader would not see: colour codes, control characters, zero-width spaces. */
#ifndef KB_LOG_CLEAN_H
#define KB_LOG_CLEAN_H

#include "base/buf.h"

/* The line as valid UTF-8, with full-width letters and digits made ASCII. Borrows from `raw` or `scratch`. */
kb_str kb_clean_line(kb_str raw, kb_buf *scratch);

#endif
