/* Drawing one part of an entry: paragraphs, lists, quotes, code and tables. */
#ifndef KB_CLI_VIEW_BLOCKS_H
#define KB_CLI_VIEW_BLOCKS_H

#include "cli/view/page.h"

void kb_blocks_print(kb_page *page, const kb_part *part, size_t indent);

#endif
