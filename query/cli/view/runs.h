/* Drawing an entry's styled runs: emphasis, code spans, links and pictures. */
#ifndef KB_CLI_VIEW_RUNS_H
#define KB_CLI_VIEW_RUNS_H

#include "cli/view/sheet.h"

/* Print the runs as a paragraph, keeping their line breaks. `look` is added to each run's own. */
void kb_runs_print(kb_sheet *sheet, const kb_run *runs, size_t count, kb_margin margin, unsigned look);

/* Add the runs to the draft, with spaces for line breaks. */
void kb_runs_add(kb_sheet *sheet, const kb_run *runs, size_t count, unsigned look);

#endif
