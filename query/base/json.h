/* Writing JSON strings. */
#ifndef KB_BASE_JSON_H
#define KB_BASE_JSON_H

#include "base/buf.h"

/* `text` in quotes. Invalid bytes become U+FFFD, and whatever could steer a terminal is escaped. */
void kb_json_string(kb_buf *out, kb_str text);

#endif
