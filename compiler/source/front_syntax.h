/* Front matter that is not quite YAML, rewritten as YAML line for line, so that one parser reads it all. */
#ifndef KB_SOURCE_FRONT_SYNTAX_H
#define KB_SOURCE_FRONT_SYNTAX_H

#include "base/buf.h"

/* Keeps the top-level keys for which `is_wanted` holds. Their strings and arrays are YAML as they stand. */
void kb_front_syntax_from_toml(kb_buf *yaml, kb_str toml, bool (*is_wanted)(kb_str key));
/* A Chinese keyboard puts a full-width colon after the key. */
void kb_front_syntax_mend_colons(kb_buf *yaml, kb_str typed);
/* The key that the line starts with, if `separator` follows it; else empty. */
kb_str kb_front_syntax_key(kb_str line, kb_str separator);

#endif
