/* A whole file as read-only memory. */
#ifndef KB_SITE_MAPPING_H
#define KB_SITE_MAPPING_H

#include "base/str.h"

/* Returns 0 or an errno value. Release `*bytes` with kb_mapping_close(), which also takes empty text. */
int kb_mapping_open(kb_str *bytes, const char *path);
void kb_mapping_close(kb_str *bytes);

#endif
