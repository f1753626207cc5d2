/* Queries for the page to offer while its box is empty. */
#ifndef KB_SITE_EXAMPLES_H
#define KB_SITE_EXAMPLES_H

#include "base/buf.h"

/* Append a JSON array of a few error lines and titles, each of which matches its own entry. */
void kb_examples_append(kb_buf *out, kb_index *index);

#endif
