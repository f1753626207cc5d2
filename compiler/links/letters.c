/* Text reduced to its letters and digits, in lower case. */
#include "links/letters.h"

#include "base/map.h"
#include "base/utf8.h"

typedef struct {
    uint32_t first;
    uint32_t last;
} range;

static const range signs[] = {
    {0x80, 0xBF},     {0xD7, 0xD7},     {0xF7, 0xF7},       /* Latin-1, with the pilcrow */
    {0x2000, 0x2BFF}, {0x3000, 0x303F}, {0xE000, 0xF8FF},   /* punctuation, symbols, icon fonts */
    {0xFE00, 0xFF0F}, {0xFF1A, 0xFF20}, {0xFF3B, 0xFF40},   /* full-width punctuation */
    {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FAFF}, /* emoji */
};

/* Latin, Greek and Cyrillic capitals that lie a fixed distance before their small letters. */
static const range capitals[] = {{'A', 'Z'}, {0xC0, 0xDE}, {0x391, 0x3A9}, {0x410, 0x42F}};
enum { CASE_DISTANCE = 0x20 };

static bool is_in(uint32_t character, const range *ranges, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return true;
    return false;
}

/* 0 for anything but a letter or a digit. */
static uint32_t small_letter(uint32_t character) {
    if (character < 0x80 ? !kb_is_alnum((char)character) : is_in(character, signs, KB_COUNT(signs)))
        return 0;
    return is_in(character, capitals, KB_COUNT(capitals)) ? character + CASE_DISTANCE : character;
}

void kb_letters_append(kb_buf *out, kb_str text) {
    for (size_t at = 0; at < text.len;) {
        uint32_t letter = small_letter(kb_utf8_next(text, &at));
        if (letter)
            kb_utf8_append(out, letter);
    }
}

uint64_t kb_letters_path_key(kb_str path) {
    uint64_t key = 0;
    for (size_t at = 0; at < path.len;) {
        uint32_t character = kb_utf8_next(path, &at);
        uint32_t letter = character == '/' ? character : small_letter(character);
        if (letter)
            key = kb_map_combine(key, letter);
    }
    return key;
}
