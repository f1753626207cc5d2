/* Whether source text is what a program printed, by the classifier that ranking uses. */
#ifndef KB_SOURCE_LOG_TEXT_H
#define KB_SOURCE_LOG_TEXT_H

#include "base/str.h"

/* The line of `text` that is most likely its failure, without its prefix; empty if none looks like an error.
 */
kb_str kb_text_error_line(kb_str text);

/* Whether a program printed this: an error, a stack frame, or anything with a logger's prefix. */
bool kb_text_is_log_line(kb_str line);

#endif
