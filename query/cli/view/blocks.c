#include "cli/view/blocks.h"

#include "cli/view/runs.h"
#include "cli/view/table.h"

enum {
    MAX_DRAWN_DEPTH = 8, /* deeper lists and quotes would leave no room for their text */
    BULLET_COLUMNS = 2,
    CODE_INDENT_COLUMNS = 4,
    RULE_COLUMNS = 12
};

/* For each open list item, the columns that its marker takes. */
typedef struct {
    size_t marker_columns[MAX_DRAWN_DEPTH];
} nesting;

static size_t drawn_depth(unsigned depth) {
    return depth < MAX_DRAWN_DEPTH ? depth : MAX_DRAWN_DEPTH;
}

static kb_margin margin_of(const kb_block *block, nesting *lists, size_t indent) {
    kb_margin margin = {.indent = indent, .quote_depth = drawn_depth(block->quote_depth)};
    size_t depth = drawn_depth(block->list_depth);
    if (depth > 0 && block->marker.len > 0) {
        margin.label = kb_str_equal(block->marker, KB_STR("-")) ? KB_STR("•") : block->marker;
        margin.label_columns = lists->marker_columns[--depth] = kb_text_width(margin.label) + 1;
    }
    for (size_t i = 0; i < depth; i++)
        margin.indent += lists->marker_columns[i] > 0 ? lists->marker_columns[i] : BULLET_COLUMNS;
    return margin;
}

/* Makefile recipes and here-documents stop working if they are copied with spaces in front. */
static bool must_start_at_left_edge(const kb_block *block, kb_str code) {
    return kb_str_starts_nocase(block->info, KB_STR("make")) || kb_str_has(code, KB_STR(":\n\t")) ||
           kb_str_has(code, KB_STR("\nEOF"));
}

static void print_code(kb_sheet *sheet, const kb_block *block, kb_margin margin) {
    kb_str code = block->run_count > 0 ? block->runs[0].text : KB_STR("");
    size_t indent = margin.indent + margin.label_columns + CODE_INDENT_COLUMNS;
    if (must_start_at_left_edge(block, code))
        indent = 0;
    if (margin.label.len > 0)
        kb_sheet_row(sheet, margin);
    for (kb_str line; kb_str_split(&code, '\n', &line);)
        kb_sheet_code(sheet, indent,
                      kb_str_ends(line, KB_STR("\r")) ? kb_str_slice(line, 0, line.len - 1) : line);
}

static void print_rule(kb_sheet *sheet, kb_margin margin) {
    for (size_t i = 0; i < RULE_COLUMNS; i++)
        kb_sheet_add(sheet, KB_STR("─"), KB_LOOK_FAINT);
    kb_sheet_row(sheet, margin);
}

/* Print the first of `count` blocks, with its rows if it opens a table. Returns how many it used. */
static size_t print_block(kb_sheet *sheet, const kb_block *block, size_t count, kb_margin margin) {
    size_t used = 1;
    switch (block->kind) {
    case KB_BLOCK_CODE:
        print_code(sheet, block, margin);
        break;
    case KB_BLOCK_RULE:
        print_rule(sheet, margin);
        break;
    case KB_BLOCK_TABLE_HEAD:
        while (used < count && block[used].kind == KB_BLOCK_TABLE_ROW)
            used++;
        kb_table_print(sheet, block, used, margin);
        break;
    default:
        kb_runs_print(sheet, block->runs, block->run_count, margin,
                      block->kind == KB_BLOCK_HEADING ? KB_LOOK_BOLD : 0);
    }
    return used;
}

static bool continues_list(const kb_block *previous, const kb_block *block) {
    return block->marker.len > 0 && previous->marker.len > 0 && previous->kind == KB_BLOCK_PARAGRAPH;
}

void kb_blocks_print(kb_sheet *sheet, const kb_part *part, size_t indent) {
    nesting lists = {0};
    for (size_t at = 0; at < part->block_count;) {
        const kb_block *block = &part->blocks[at];
        if (at > 0 && !continues_list(block - 1, block))
            kb_sheet_gap(sheet);
        at += print_block(sheet, block, part->block_count - at, margin_of(block, &lists, indent));
    }
}
