/* The one encoding of a site's data files:
 *
 *     document.currentScript.errkb=["FOLDER/NAME.js","BASE64 OF A ZLIB STREAM"];
 *
 * A page on a server fetches this as text, and one opened from file:// runs it, so the data is stored once.
 * The name and zlib's checksum expose a wrong or damaged file. A host's gzip takes base64's extra third away
 * again, and a host without gzip still sends compressed data. */
#ifndef KB_SITE_PACK_H
#define KB_SITE_PACK_H

#include "base/buf.h"

/* `path` must need no escaping. Running out of memory shows in `out->failed`. */
void kb_pack(kb_buf *out, kb_str path, kb_str bytes);

#endif
