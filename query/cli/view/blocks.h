/* Drawing one part of an entry: paragraphs, lists, quotes, code and tables. */
#ifndef KB_CLI_VIEW_BLOCKS_H
#define KB_CLI_VIEW_BLOCKS_H

#include "cli/view/sheet.h"

void kb_blocks_print(kb_sheet *sheet, const kb_part *part, size_t indent);

#endif
