/* Whether a package's name in a log line comes with the version that is in use. */
#ifndef KB_MATCH_MENTIONS_H
#define KB_MATCH_MENTIONS_H

#include "match/versions.h"

/* `line` is folded by kb_watch_fold(). The version's `count` is 0 if there is none. */
kb_version kb_mention_version(kb_str line, kb_span name);

#endif
