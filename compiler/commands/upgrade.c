/* kbc upgrade: rebuild an index's search tables from the entries that it stores. */
#include "commands/commands.h"
#include "index/writer.h"

kb_exit kb_command_upgrade(const kb_options *options) {
    if (options->operand_count > 1) {
        kb_report("kbc: upgrade takes one index; run it once for each");
        return KB_EXIT_ERROR;
    }
    kb_buf error = {0};
    size_t count = 0;
    bool upgraded = kb_writer_upgrade(options->operands[0], &count, &error);
    if (!upgraded)
        kb_report("kbc: %.*s", KB_PRINTF_ARGS(kb_str_trim(kb_buf_str(&error))));
    else if (!(options->given & KB_OPTION_QUIET))
        kb_report("Upgraded %s: %zu %s", options->operands[0], count, count == 1 ? "entry" : "entries");
    kb_buf_free(&error);
    return upgraded ? KB_EXIT_OK : KB_EXIT_ERROR;
}
