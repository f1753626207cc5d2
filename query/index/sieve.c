#include "index/sieve.h"

#include "base/map.h"

enum { CONVINCING_PHRASES = 8 };

typedef struct {
    kb_str text;
    size_t at;
    uint64_t earlier[2];
} phrase_reader;

/* Words are runs of ASCII letters, or single characters of three bytes such as CJK. Anything with a digit is
 * skipped, and so is a folder, as these differ between runs. Gives 0 at the end. */
static uint64_t next_word(phrase_reader *reader) {
    const unsigned char *text = (const unsigned char *)reader->text.ptr;
    size_t at = reader->at;
    uint64_t word = 0;
    while (at < reader->text.len && word == 0) {
        if (text[at] > 0xE3 && text[at] < 0xEF && at + 3 <= reader->text.len) {
            word = (uint64_t)text[at] << 16 | (uint64_t)text[at + 1] << 8 | text[at + 2];
            at += 3;
            break;
        }
        bool has_digit = false;
        for (; at < reader->text.len && kb_is_alnum((char)text[at]); at++) {
            has_digit |= text[at] <= '9';
            word = word * 131 + (text[at] | 0x20U);
        }
        if (word == 0)
            at++;
        else if (has_digit || (at < reader->text.len && (text[at] == '/' || text[at] == '\\')))
            word = 0;
    }
    reader->at = at;
    return word;
}

static bool next_phrase(phrase_reader *reader, uint64_t *phrase) {
    for (uint64_t word; (word = next_word(reader)) != 0;) {
        bool is_whole = reader->earlier[0] != 0;
        *phrase =
            kb_map_combine(kb_map_combine(kb_map_combine(reader->earlier[0], reader->earlier[1]), word), 0);
        reader->earlier[0] = reader->earlier[1];
        reader->earlier[1] = word;
        if (is_whole)
            return true;
    }
    return false;
}

static size_t offset_of(uint64_t phrase, size_t sieve_bytes) {
    return (size_t)(phrase >> 16) & (sieve_bytes - 2);
}

static unsigned bits_of(uint64_t phrase) {
    return 1U << (phrase & 15) | 1U << (phrase >> 4 & 15) | 1U << (phrase >> 8 & 15);
}

void kb_sieve_add(unsigned char *sieve, size_t sieve_bytes, kb_str message) {
    phrase_reader reader = {.text = message};
    for (uint64_t phrase; next_phrase(&reader, &phrase);) {
        unsigned char *pair = sieve + offset_of(phrase, sieve_bytes);
        pair[0] |= (unsigned char)bits_of(phrase);
        pair[1] |= (unsigned char)(bits_of(phrase) >> 8);
    }
}

unsigned kb_sieve_score(kb_str sieve, kb_str message) {
    phrase_reader reader = {.text = message};
    unsigned phrases = 0;
    unsigned known = 0;
    unsigned run = 0;
    unsigned longest_run = 0;
    for (uint64_t phrase; next_phrase(&reader, &phrase); phrases++) {
        const unsigned char *pair = (const unsigned char *)sieve.ptr + offset_of(phrase, sieve.len);
        bool is_known = ((pair[0] | (unsigned)pair[1] << 8) & bits_of(phrase)) == bits_of(phrase);
        known += is_known;
        run = is_known ? run + 1 : 0;
        longest_run = run > longest_run ? run : longest_run;
    }
    /* Half for a long stretch that is known, which chance does not give; half for the share that is. */
    unsigned stretch = longest_run < CONVINCING_PHRASES ? longest_run : CONVINCING_PHRASES;
    return KB_SIEVE_MAX_SCORE / 2 * stretch / CONVINCING_PHRASES +
           KB_SIEVE_MAX_SCORE / 2 * known / (phrases + 1);
}
