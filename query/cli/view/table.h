/* Drawing an entry's tables. */
#ifndef KB_CLI_VIEW_TABLE_H
#define KB_CLI_VIEW_TABLE_H

#include "cli/view/sheet.h"

/* `rows[0]` is the head. Cells wrap to fit the sheet; a table that still cannot fit is listed row by row. */
void kb_table_print(kb_sheet *sheet, const kb_block *rows, size_t row_count, kb_margin margin);

#endif
