/* Text reduced to what no generator changes: its letters and digits, in lower case. Smart quotes, dashes,
 * permalink signs, leftover Markdown and the hyphens of a slug all fall away. */
#ifndef KB_LINKS_LETTERS_H
#define KB_LINKS_LETTERS_H

#include "base/buf.h"

void kb_letters_append(kb_buf *out, kb_str text);
/* A hash of the letters in each of the path's names. */
uint64_t kb_letters_path_key(kb_str path);

#endif
