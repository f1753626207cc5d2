/* Drawing one entry: its title, its answer, and the facts about it. */
#ifndef KB_CLI_VIEW_ENTRY_H
#define KB_CLI_VIEW_ENTRY_H

#include "cli/view/sheet.h"

/* Add to the draft. */
void kb_entry_add_title(kb_sheet *sheet, const kb_entry *entry, unsigned look);

/* What a reader needs before trusting the answer, the answer, and where it comes from. */
void kb_entry_print_answer(kb_sheet *sheet, const kb_result *result, bool names_index);

/* One entry in full, its question and conditions too. */
void kb_entry_print_whole(kb_sheet *sheet, const kb_result *result, bool names_index);

#endif
