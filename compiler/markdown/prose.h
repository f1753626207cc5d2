/* Telling what a person wrote from what a program printed, where no fence says which it is. */
#ifndef KB_MARKDOWN_PROSE_H
#define KB_MARKDOWN_PROSE_H

#include "base/str.h"

/* Code spans, links or bold text: its author was writing Markdown, not pasting. */
bool kb_prose_has_markup(kb_str line);
/* Chinese prose, a line with markup or a bare address: certain enough to end a log. */
bool kb_prose_is_certain(kb_str line);
/* Also English sentences. In a plain-text file every other line is a log or source code. */
bool kb_prose_is_likely(kb_str line);
/* A log line that no one would take for a sentence: certain enough to start a log in Markdown. */
bool kb_prose_is_log(kb_str line);

#endif
