/* Printing for people: what a terminal can show, and keeping foreign text from steering it. */
#ifndef KB_HOST_TERMINAL_H
#define KB_HOST_TERMINAL_H

#include "base/buf.h"

/* The character to print for `character`: itself, a space for a tab, or a visible stand-in for a control
 * character (C0, C1, DEL, line separators and bidirectional overrides). */
uint32_t kb_terminal_harmless(uint32_t character);

/* Append the text of one line, harmless and as valid UTF-8. A newline in it gets a stand-in too. */
void kb_terminal_append(kb_buf *out, kb_str text);

/* Whether `fd` is a terminal, NO_COLOR is unset or empty, and TERM is not "dumb". */
bool kb_terminal_has_colour(int fd);

/* The width of the terminal at `fd`, else $COLUMNS, else 80. */
size_t kb_terminal_columns(int fd);

#endif
