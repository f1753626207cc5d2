/* Finding the page that was made of a source. */
#ifndef KB_LINKS_LOCATE_H
#define KB_LINKS_LOCATE_H

#include "links/built_site.h"
#include "links/manuscript.h"

/* NULL if the site has none. */
kb_built_file *kb_locate_page(kb_built_site *site, kb_arena *scratch, const kb_manuscript *manuscript);

#endif
