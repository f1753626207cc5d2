/* Foreign text on its way to a terminal. */
#include "host/terminal.h"

#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

static void assert_printed_as(kb_str text, const char *expected) {
    kb_buf out = {0};
    kb_terminal_append(&out, text);
    assert_string_equal(kb_buf_str(&out).ptr, expected);
    kb_buf_free(&out);
}

static void ordinary_text_is_kept(void **state) {
    (void)state;
    assert_printed_as(KB_STR("naïve 显存不足 <a> \\n"), "naïve 显存不足 <a> \\n");
}

static void control_characters_become_pictures(void **state) {
    (void)state;
    assert_printed_as(KB_STR("\033[2J\r\n\0\177\tx"), "␛[2J␍␊␀␡ x");
}

static void c1_and_invalid_bytes_are_replaced(void **state) {
    (void)state;
    assert_printed_as(KB_STR("\xC2\x9B|\x9B|\xE4\xB8"), "\uFFFD|\uFFFD|\uFFFD\uFFFD");
}

static void direction_overrides_are_replaced(void **state) {
    (void)state;
    assert_int_equal(kb_terminal_harmless(0x202E), 0xFFFD);
    assert_int_equal(kb_terminal_harmless(0x2066), 0xFFFD);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ordinary_text_is_kept),
        cmocka_unit_test(control_characters_become_pictures),
        cmocka_unit_test(c1_and_invalid_bytes_are_replaced),
        cmocka_unit_test(direction_overrides_are_replaced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
