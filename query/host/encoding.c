#include "host/encoding.h"

#include "base/utf8.h"

#include <errno.h>

enum {
    SAMPLE_BYTES = 4096,
    MIN_ASCII_UNITS = 2,
    UNITS_PER_ASCII = 3,         /* no 8-bit text has a NUL in every sixth byte */
    UNITS_PER_ASCII_IN_HAN = 40, /* Chinese prose has little more than its line ends */
    MAX_UTF8_BYTES_PER_BYTE = 2
};

const char *kb_encoding_name(kb_encoding encoding) {
    static const char *const names[] = {
        [KB_UTF8] = "UTF-8", [KB_UTF16LE] = "UTF-16LE", [KB_UTF16BE] = "UTF-16BE", [KB_GB18030] = "GB18030"};
    return names[encoding];
}

static unsigned byte_at(kb_str bytes, size_t at) {
    return (unsigned char)kb_str_at(bytes, at);
}

/* How many 16-bit units are ASCII text; 0 if one is a control that only binary data holds. */
static size_t count_ascii_units(kb_str sample, size_t low_byte) {
    size_t count = 0;
    for (size_t at = 0; at + 1 < sample.len; at += 2) {
        unsigned unit = byte_at(sample, at + low_byte) | byte_at(sample, at + 1 - low_byte) << 8;
        if (unit < '\a')
            return 0;
        count += unit < 0x80;
    }
    return count;
}

typedef struct {
    size_t invalid_bytes;
    size_t characters; /* other than ASCII */
    size_t long_characters;
} utf8_reading;

static utf8_reading read_as_utf8(kb_str bytes) {
    utf8_reading reading = {0};
    for (size_t at = 0; at < bytes.len;) {
        size_t start = at;
        uint32_t character = kb_utf8_next(bytes, &at);
        reading.invalid_bytes += character == KB_REPLACEMENT_CHARACTER && at == start + 1;
        reading.characters += at > start + 1;
        reading.long_characters += at > start + 2;
    }
    return reading;
}

kb_encoding kb_encoding_of_start(kb_str bytes) {
    if (kb_str_starts(bytes, KB_STR("\xFF\xFE")))
        return KB_UTF16LE;
    if (kb_str_starts(bytes, KB_STR("\xFE\xFF")))
        return KB_UTF16BE;
    kb_str sample = kb_str_slice(bytes, 0, SAMPLE_BYTES);
    if (sample.len == 0 || !memchr(sample.ptr, 0, sample.len)) /* ASCII in UTF-16 is half NULs */
        return KB_UTF8;
    size_t little = count_ascii_units(sample, 0);
    size_t big = count_ascii_units(sample, 1);
    size_t ascii = little > big ? little : big;
    if (ascii < MIN_ASCII_UNITS)
        return KB_UTF8;
    utf8_reading utf8 = read_as_utf8(sample);
    bool may_be_han = utf8.invalid_bytes > utf8.characters && utf8.invalid_bytes * 8 > sample.len;
    if (ascii * (may_be_han ? UNITS_PER_ASCII_IN_HAN : UNITS_PER_ASCII) < sample.len / 2)
        return KB_UTF8;
    return little > big ? KB_UTF16LE : KB_UTF16BE;
}

/* Punctuation and the 3,755 commonest characters. Nearly any two bytes are some GB18030 character, so mere
 * validity would let Latin-1, Cyrillic and Shift JIS through. */
static bool is_everyday_pair(unsigned lead, unsigned trail) {
    return ((lead >= 0xA1 && lead <= 0xA3) || (lead >= 0xB0 && lead <= 0xD7)) && trail >= 0xA1 &&
           trail <= 0xFE;
}

static bool is_mostly_everyday_chinese(kb_str bytes) {
    size_t everyday = 0;
    size_t others = 0;
    for (size_t at = 0; at < bytes.len; at++) {
        unsigned lead = byte_at(bytes, at);
        if (lead < 0x80)
            continue;
        /* Two accented letters inside a word, as in Portuguese, are evidence of nothing. */
        bool in_word = at > 0 && kb_is_alpha(bytes.ptr[at - 1]) && kb_is_alpha(kb_str_at(bytes, at + 2));
        bool four_bytes = kb_is_digit(kb_str_at(bytes, at + 1)) && byte_at(bytes, at + 2) > 0x80 &&
                          kb_is_digit(kb_str_at(bytes, at + 3));
        if (four_bytes || is_everyday_pair(lead, byte_at(bytes, at + 1)))
            everyday += four_bytes || !in_word;
        else
            others++;
        at += four_bytes ? 3 : 1;
    }
    return everyday > 0 && everyday >= others;
}

bool kb_encoding_is_gb18030(kb_str bytes, bool expected) {
    utf8_reading utf8 = read_as_utf8(bytes);
    if (expected && utf8.invalid_bytes > 0)
        return utf8.invalid_bytes >= utf8.long_characters;
    if (expected && kb_str_has(bytes, KB_STR("\xC3"))) /* leads the accented Latin letters */
        return false;
    bool unlike_utf8 = expected ? utf8.long_characters == 0
                                : utf8.invalid_bytes > 1 && utf8.invalid_bytes >= utf8.characters;
    return unlike_utf8 && is_mostly_everyday_chinese(bytes);
}

kb_encoding kb_encoding_guess(kb_str bytes) {
    kb_encoding encoding = kb_encoding_of_start(bytes);
    if (encoding != KB_UTF8 || kb_utf8_valid_bytes(bytes) == bytes.len)
        return encoding;
    return kb_encoding_is_gb18030(bytes, false) ? KB_GB18030 : KB_UTF8;
}

int kb_converter_run(kb_converter *converter, kb_buf *out, kb_str *bytes) {
    if (!converter->is_open) {
        converter->handle = iconv_open("UTF-8", kb_encoding_name(converter->from));
        if ((intptr_t)converter->handle == -1)
            return errno == ENOMEM ? ENOMEM : ENOTSUP;
        converter->is_open = true;
    }
    size_t room = bytes->len * MAX_UTF8_BYTES_PER_BYTE;
    if (room == 0)
        return 0;
    if (!kb_buf_reserve(out, room))
        return ENOMEM;
    char *source = (char *)bytes->ptr; /* iconv only reads it */
    char *target = out->ptr + out->len;
    int error = iconv(converter->handle, &source, &bytes->len, &target, &room) == (size_t)-1 ? errno : 0;
    bytes->ptr = source;
    out->len = (size_t)(target - out->ptr);
    *target = '\0';
    return error;
}

void kb_converter_close(kb_converter *converter) {
    if (converter->is_open)
        iconv_close(converter->handle);
    converter->is_open = false;
}
