#include "cli/view/glyphs.h"

#include "base/utf8.h"
#include "host/terminal.h"

#include <locale.h>
#include <wchar.h>

static const wchar_t closing_punctuation[] = L"，。、；：？！）］｝〉》」』】〕〗’”％…—～·．,.;:?!)]}%";
static const wchar_t opening_punctuation[] = L"（［｛〈《「『【〔〖‘“([{";

/* Output is UTF-8 whatever the user's locale. Loaded on first use, so that ASCII text never pays for it. */
static locale_t utf8_locale(void) {
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    static locale_t locale;
    static size_t tried;
    while (!locale && tried < KB_COUNT(names))
        locale = newlocale(LC_CTYPE_MASK, names[tried++], (locale_t)0);
    return locale;
}

static bool is_wide_punctuation(uint32_t character) {
    return (character >= 0x3000 && character <= 0x3020) || (character >= 0xFF01 && character <= 0xFF60);
}

static uint8_t width_of(uint32_t character) {
    if (character < 0x80)
        return 1;
    if (kb_is_cjk(character) || is_wide_punctuation(character)) /* also on a system without locales */
        return 2;
    locale_t previous = uselocale(utf8_locale());
    int width = wcwidth((wchar_t)character);
    uselocale(previous);
    return width < 0 ? 1 : (uint8_t)width;
}

void kb_glyphs_append(kb_buf *glyphs, kb_str text, unsigned look) {
    for (size_t at = 0; at < text.len;) {
        uint32_t character = kb_terminal_harmless(kb_utf8_next(text, &at));
        kb_glyph *glyph = KB_BUF_PUSH(glyphs, kb_glyph);
        if (!glyph)
            return;
        *glyph = (kb_glyph){character, width_of(character), (uint8_t)look};
    }
}

void kb_glyphs_copy(kb_buf *glyphs, kb_glyphs more) {
    kb_buf_append(glyphs, (kb_str){(const char *)more.ptr, more.len * sizeof(kb_glyph)});
}

kb_glyphs kb_glyphs_of(const kb_buf *glyphs) {
    return (kb_glyphs){KB_BUF_ITEMS(glyphs, kb_glyph), KB_BUF_COUNT(glyphs, kb_glyph)};
}

kb_glyphs kb_glyphs_slice(kb_glyphs text, size_t start, size_t end) {
    if (end > text.len)
        end = text.len;
    return start < end ? (kb_glyphs){text.ptr + start, end - start} : (kb_glyphs){text.ptr, 0};
}

size_t kb_glyphs_width(kb_glyphs text) {
    size_t width = 0;
    for (size_t i = 0; i < text.len; i++)
        width += text.ptr[i].width;
    return width;
}

size_t kb_text_width(kb_str text) {
    size_t width = 0;
    for (size_t at = 0; at < text.len;)
        width += width_of(kb_terminal_harmless(kb_utf8_next(text, &at)));
    return width;
}

size_t kb_glyphs_fitting(kb_glyphs text, size_t columns) {
    size_t count = 0;
    for (; count < text.len && text.ptr[count].width <= columns; count++)
        columns -= text.ptr[count].width;
    return count;
}

static bool is_one_of(kb_glyph glyph, const wchar_t *characters) {
    return wcschr(characters, (wchar_t)glyph.character) != NULL;
}

static bool may_break_between(kb_glyph before, kb_glyph after) {
    if ((before.look & after.look & KB_LOOK_UNBROKEN) || after.width == 0)
        return false;
    if (before.character == ' ' || after.character == ' ')
        return true;
    return (before.width == 2 || after.width == 2) && !is_one_of(after, closing_punctuation) &&
           !is_one_of(before, opening_punctuation);
}

static bool may_end_row(kb_glyphs text, size_t at) {
    return at == text.len || may_break_between(text.ptr[at - 1], text.ptr[at]);
}

static size_t row_end(kb_glyphs text, size_t columns) {
    size_t fitting = kb_glyphs_fitting(text, columns);
    for (size_t end = fitting; end > 0; end--)
        if (may_end_row(text, end))
            return end;
    size_t end = fitting;
    while (end < text.len && !may_end_row(text, ++end))
        continue;
    return end;
}

kb_glyphs kb_glyphs_take_row(kb_glyphs *rest, size_t columns) {
    size_t end = row_end(*rest, columns);
    size_t next = end;
    while (next < rest->len && rest->ptr[next].character == ' ')
        next++;
    while (end > 0 && rest->ptr[end - 1].character == ' ')
        end--;
    kb_glyphs row = kb_glyphs_slice(*rest, 0, end);
    *rest = kb_glyphs_slice(*rest, next, rest->len);
    return row;
}
