/* Dates as people write them. */
#ifndef KB_CONDITIONS_DATE_H
#define KB_CONDITIONS_DATE_H

#include "base/buf.h"

/* Append the date as 2026-03-01, or as 2026-03 if it has no day. False if it is none, or could be two. */
bool kb_date_normalise(kb_buf *out, kb_str typed);

#endif
