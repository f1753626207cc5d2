#include "cli/view/table.h"

#include "cli/view/runs.h"

enum {
    MAX_GRID_COLUMNS = 16, /* more never fit a sheet */
    GUTTER_COLUMNS = 2,
    MIN_WRAPPED_COLUMNS = 10 /* narrower cells are harder to read than a list */
};

typedef struct {
    kb_sheet *sheet;
    const kb_block *rows;
    size_t row_count;
    kb_margin margin;
    size_t column_count;
    size_t widths[MAX_GRID_COLUMNS];
    size_t min_widths[MAX_GRID_COLUMNS];
} table;

/* The run after the cell that starts at run `start`. */
static size_t cell_end(const kb_block *row, size_t start) {
    size_t end = start < row->run_count ? start + 1 : start;
    while (end < row->run_count && !(row->runs[end].style & KB_STYLE_CELL))
        end++;
    return end;
}

/* Add the cell at run `*at` to the draft, and move on to the next. Past the last, add nothing. */
static void add_cell(kb_sheet *sheet, const kb_block *row, size_t *at) {
    size_t end = cell_end(row, *at);
    if (end > *at)
        kb_runs_add(sheet, row->runs + *at, end - *at, row->kind == KB_BLOCK_TABLE_HEAD ? KB_LOOK_BOLD : 0);
    *at = end;
}

static kb_buf take_cell(kb_sheet *sheet, const kb_block *row, size_t *at) {
    add_cell(sheet, row, at);
    kb_buf cell = sheet->draft;
    sheet->draft = (kb_buf){0};
    return cell;
}

static size_t larger(size_t a, size_t b) {
    return a > b ? a : b;
}

static void measure_cell(table *self, size_t column, kb_glyphs cell) {
    self->column_count = larger(self->column_count, column + 1);
    self->widths[column] = larger(self->widths[column], kb_glyphs_width(cell));
    size_t *min_width = &self->min_widths[column];
    *min_width = larger(*min_width, MIN_WRAPPED_COLUMNS);
    while (cell.len > 0)
        *min_width = larger(*min_width, kb_glyphs_width(kb_glyphs_take_row(&cell, 1)));
}

static bool measure(table *self) {
    for (const kb_block *row = self->rows; row < self->rows + self->row_count; row++) {
        for (size_t at = 0, column = 0; at < row->run_count; column++) {
            if (column == MAX_GRID_COLUMNS)
                return false;
            kb_buf cell = take_cell(self->sheet, row, &at);
            measure_cell(self, column, kb_glyphs_of(&cell));
            kb_sheet_release(self->sheet, &cell);
        }
    }
    return self->column_count > 0;
}

static bool narrow_widest_column(table *self) {
    size_t *widest = NULL;
    for (size_t i = 0; i < self->column_count; i++)
        if (self->widths[i] > self->min_widths[i] && (!widest || self->widths[i] > *widest))
            widest = &self->widths[i];
    if (widest)
        --*widest;
    return widest != NULL;
}

static bool fit_to_page(table *self) {
    size_t total = (self->column_count - 1) * GUTTER_COLUMNS;
    for (size_t i = 0; i < self->column_count; i++)
        total += self->widths[i];
    for (; total > kb_sheet_room(self->sheet, self->margin); total--)
        if (!narrow_widest_column(self))
            return false;
    return true;
}

static void end_row(table *self) {
    kb_sheet_row(self->sheet, self->margin);
    self->margin.label = KB_STR("");
}

static size_t alignment_offset(const table *self, size_t column, size_t text_width) {
    size_t spare = self->widths[column] > text_width ? self->widths[column] - text_width : 0;
    char alignment = kb_str_at(self->rows[0].info, column);
    return alignment == 'r' ? spare : alignment == 'c' ? spare / 2 : 0;
}

/* Print the next line of every cell. Returns whether any has more. */
static bool print_cell_lines(table *self, kb_glyphs *cells) {
    bool has_more = false;
    for (size_t i = 0, left = 0; i < self->column_count; left += self->widths[i++] + GUTTER_COLUMNS) {
        kb_glyphs line = kb_glyphs_take_row(&cells[i], self->widths[i]);
        kb_sheet_pad(self->sheet, left + alignment_offset(self, i, kb_glyphs_width(line)));
        kb_glyphs_copy(&self->sheet->draft, line);
        has_more |= cells[i].len > 0;
    }
    end_row(self);
    return has_more;
}

static void print_grid_row(table *self, const kb_block *row) {
    kb_buf cells[MAX_GRID_COLUMNS] = {0};
    kb_glyphs unprinted[MAX_GRID_COLUMNS] = {0};
    for (size_t i = 0, at = 0; i < self->column_count; i++) {
        cells[i] = take_cell(self->sheet, row, &at);
        unprinted[i] = kb_glyphs_of(&cells[i]);
    }
    while (print_cell_lines(self, unprinted))
        continue;
    for (size_t i = 0; i < KB_COUNT(cells); i++)
        kb_sheet_release(self->sheet, &cells[i]);
}

static void print_head_rule(table *self) {
    for (size_t i = 0, left = 0; i < self->column_count; left += self->widths[i++] + GUTTER_COLUMNS) {
        kb_sheet_pad(self->sheet, left);
        for (size_t drawn = 0; drawn < self->widths[i]; drawn++)
            kb_sheet_add(self->sheet, KB_STR("─"), KB_LOOK_FAINT);
    }
    end_row(self);
}

/* One "heading: value" a line. */
static void print_listed_row(table *self, const kb_block *row) {
    kb_sheet_gap(self->sheet);
    for (size_t at = 0, head_at = 0; at < row->run_count;) {
        if (row != self->rows)
            add_cell(self->sheet, self->rows, &head_at);
        if (self->sheet->draft.len > 0)
            kb_sheet_add(self->sheet, KB_STR(": "), KB_LOOK_PLAIN);
        add_cell(self->sheet, row, &at);
        kb_sheet_wrap(self->sheet, self->margin);
        self->margin.label = KB_STR("");
    }
}

void kb_table_print(kb_sheet *sheet, const kb_block *rows, size_t row_count, kb_margin margin) {
    table self = {.sheet = sheet, .rows = rows, .row_count = row_count, .margin = margin};
    if (!measure(&self) || !fit_to_page(&self)) {
        for (size_t i = row_count > 1 ? 1 : 0; i < row_count; i++)
            print_listed_row(&self, &rows[i]);
        return;
    }
    print_grid_row(&self, &rows[0]);
    print_head_rule(&self);
    for (size_t i = 1; i < row_count; i++)
        print_grid_row(&self, &rows[i]);
}
