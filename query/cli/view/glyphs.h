/* Text as a terminal lays it out: harmless characters, each with a width and a look, and where rows may end.
 */
#ifndef KB_CLI_VIEW_GLYPHS_H
#define KB_CLI_VIEW_GLYPHS_H

#include "base/buf.h"

enum {
    KB_LOOK_PLAIN = 0,
    KB_LOOK_BOLD = 1,
    KB_LOOK_FAINT = 2,
    KB_LOOK_ITALIC = 4,
    KB_LOOK_UNDERLINE = 8,
    KB_LOOK_GOOD = 16,
    KB_LOOK_NOTICE = 32,
    KB_LOOK_CODE = 64,
    KB_LOOK_UNBROKEN = 128 /* to be copied, so no row ends inside it */
};

typedef struct {
    uint32_t character;
    uint8_t width;
    uint8_t look;
} kb_glyph;

/* Borrowed glyphs. */
typedef struct {
    const kb_glyph *ptr;
    size_t len;
} kb_glyphs;

/* Add `text` to a buffer of glyphs. */
void kb_glyphs_append(kb_buf *glyphs, kb_str text, unsigned look);
void kb_glyphs_copy(kb_buf *glyphs, kb_glyphs more);
kb_glyphs kb_glyphs_of(const kb_buf *glyphs);

/* `start` and `end` are clamped to the text. */
kb_glyphs kb_glyphs_slice(kb_glyphs text, size_t start, size_t end);
size_t kb_glyphs_width(kb_glyphs text);
size_t kb_text_width(kb_str text);

/* How many glyphs from the start fit in `columns`. */
size_t kb_glyphs_fitting(kb_glyphs text, size_t columns);

/* Take the next row off `*rest`. It is wider than `columns` only where no break is allowed any sooner. */
kb_glyphs kb_glyphs_take_row(kb_glyphs *rest, size_t columns);

#endif
