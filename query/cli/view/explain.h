/* --explain: how each line was read, and what each result's score and verdict are made of. */
#ifndef KB_CLI_VIEW_EXPLAIN_H
#define KB_CLI_VIEW_EXPLAIN_H

#include "cli/view/sheet.h"

void kb_explain_reply(kb_sheet *sheet, const kb_reply *reply);

#endif
