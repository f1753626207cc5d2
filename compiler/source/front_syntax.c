/* Front matter that is not quite YAML. */
#include "source/front_syntax.h"

static bool is_key_byte(char byte) {
    return kb_is_alnum(byte) || byte == '_' || byte == '-' || byte == '.';
}

kb_str kb_front_syntax_key(kb_str line, kb_str separator) {
    size_t end = 0;
    while (is_key_byte(kb_str_at(line, end)))
        end++;
    bool separated = kb_str_starts(kb_str_trim(kb_str_from(line, end)), separator);
    return kb_str_slice(line, 0, separated && kb_is_alpha(kb_str_at(line, 0)) ? end : 0);
}

static kb_str value_after(kb_str line, kb_str separator) {
    return kb_str_trim(kb_str_from(line, kb_str_find(line, separator) + separator.len));
}

void kb_front_syntax_from_toml(kb_buf *yaml, kb_str toml, bool (*is_wanted)(kb_str key)) {
    bool wanted = false;
    for (kb_str line; kb_str_split(&toml, '\n', &line);) {
        line = kb_str_trim(line);
        if (kb_str_starts(line, KB_STR("[")))
            return; /* all later keys belong to tables */
        kb_str key = kb_front_syntax_key(line, KB_STR("="));
        wanted = key.len > 0 ? is_wanted(key) : wanted;
        if (wanted && key.len > 0)
            kb_buf_printf(yaml, "%.*s: %.*s", KB_PRINTF_ARGS(key),
                          KB_PRINTF_ARGS(value_after(line, KB_STR("="))));
        else if (wanted)
            kb_buf_printf(yaml, " %.*s", KB_PRINTF_ARGS(line));
        kb_buf_append_byte(yaml, '\n');
    }
}

void kb_front_syntax_mend_colons(kb_buf *yaml, kb_str typed) {
    for (kb_str line; kb_str_split(&typed, '\n', &line);) {
        kb_str key = kb_front_syntax_key(line, KB_STR("："));
        if (key.len > 0)
            kb_buf_printf(yaml, "%.*s: ", KB_PRINTF_ARGS(key));
        kb_buf_append(yaml, key.len > 0 ? value_after(line, KB_STR("：")) : line);
        kb_buf_append_byte(yaml, '\n');
    }
}
