/* The syntax of addresses and paths. Nothing here touches a file. */
#ifndef KB_LINKS_ADDRESS_H
#define KB_LINKS_ADDRESS_H

#include "base/arena.h"

typedef struct {
    kb_str path;     /* decoded */
    kb_str query;    /* as written, with its ? */
    kb_str fragment; /* decoded, without its # */
} kb_address;

/* It names a scheme or a host, and so means the same on every page. */
bool kb_address_is_absolute(kb_str url);
/* "https://host" of "https://host/docs/"; empty for "/docs/". */
kb_str kb_address_origin(kb_str url);
/* `url` as the root of a site: encoded, and ending in a slash. Empty if it cannot be one. */
kb_str kb_address_base(kb_arena *arena, kb_str url);
kb_address kb_address_parse(kb_arena *arena, kb_str url);
/* `base`, then the address with its path and fragment percent-encoded. */
kb_str kb_address_format(kb_arena *arena, kb_str base, kb_address address);

/* `path` as seen from `folder`, with no "." or "..", and no slash at either end. */
kb_str kb_path_resolve(kb_arena *arena, kb_str folder, kb_str path);
/* Up to and with the last slash. */
kb_str kb_path_folder(kb_str path);
kb_str kb_path_without_extension(kb_str path);
/* `first` followed by `second`. */
kb_str kb_path_concat(kb_arena *arena, kb_str first, kb_str second);

#endif
