/* Entries as rows of a title and an id. */
#ifndef KB_CLI_VIEW_LISTING_H
#define KB_CLI_VIEW_LISTING_H

#include "cli/view/sheet.h"

/* Prints nothing, not even the heading, if there are none. */
void kb_listing_print(kb_sheet *sheet, const char *heading, const kb_result *const *results, size_t count);

#endif
