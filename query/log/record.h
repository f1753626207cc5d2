/* Reads the messages out of a JSON log record. It scans for strings rather than parsing, since a pasted
 * record is often cut short. */
#ifndef KB_LOG_RECORD_H
#define KB_LOG_RECORD_H

#include "base/buf.h"
#include "log/prefix.h"

/* False if `line` is no such record. Otherwise `messages` holds its sentences and error codes, unescaped, a
 * line each, and `*level` is set if it names one. */
bool kb_record_open(kb_str line, kb_buf *messages, kb_level *level);

#endif
