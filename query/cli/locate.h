/* Finding the index to search when none is named. */
#ifndef KB_CLI_LOCATE_H
#define KB_CLI_LOCATE_H

#include "base/buf.h"

/* Put the default index's path in `path`, or return false if there is none. `program` is argv[0]. */
bool kb_locate_index(kb_buf *path, const char *program);

#endif
