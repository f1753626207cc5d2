#include "match/versions.h"

enum { MAX_PART = 999999999 };

kb_version kb_version_take(kb_str *text) {
    kb_version version = {0};
    size_t end = 0;
    for (size_t at = 0; kb_is_digit(kb_str_at(*text, at)); at++) {
        uint32_t part = 0;
        for (; kb_is_digit(kb_str_at(*text, at)); at++)
            part = part > MAX_PART / 10 ? MAX_PART : part * 10 + (uint32_t)(text->ptr[at] - '0');
        if (version.count < KB_MAX_VERSION_PARTS)
            version.parts[version.count++] = part;
        end = at;
        if (kb_str_at(*text, at) != '.')
            break;
    }
    *text = kb_str_from(*text, end);
    return version;
}

void kb_version_append(kb_buf *out, kb_version version) {
    for (size_t i = 0; i < version.count; i++)
        kb_buf_printf(out, "%s%u", i > 0 ? "." : "", (unsigned)version.parts[i]);
}

static int compare(kb_version a, kb_version b, size_t parts) {
    for (size_t i = 0; i < parts; i++)
        if (a.parts[i] != b.parts[i])
            return a.parts[i] < b.parts[i] ? -1 : 1;
    return 0;
}

/* "== 2.6" and "<= 2.6" take in 2.6.1, as people mean them; so does "> 2.6", as pip reads it. */
static kb_fit comparison_fit(kb_str sign, kb_version bound, kb_version version) {
    int order = compare(version, bound, KB_MAX_VERSION_PARTS);
    bool is_in_series = compare(version, bound, bound.count) == 0;
    bool is_at_least = kb_str_equal(sign, KB_STR(">="));
    bool is_below = kb_str_equal(sign, KB_STR("<"));
    bool is_vaguer = version.count < bound.count && compare(version, bound, version.count) == 0;
    if (is_vaguer && !(order == 0 && (is_at_least || is_below)))
        return KB_FIT_UNKNOWN;
    bool holds = (is_at_least && order >= 0) || (is_below && order < 0) ||
                 (kb_str_equal(sign, KB_STR(">")) && order > 0) ||
                 (kb_str_equal(sign, KB_STR("<=")) && (order < 0 || is_in_series)) ||
                 (kb_str_equal(sign, KB_STR("==")) && is_in_series) ||
                 (kb_str_equal(sign, KB_STR("!=")) && !is_in_series);
    return holds ? KB_FIT_INSIDE : KB_FIT_OUTSIDE;
}

kb_str kb_range_package(kb_str range) {
    size_t end = 0;
    while (end < range.len && !strchr("=!<>", range.ptr[end]))
        end++;
    return kb_str_trim(kb_str_slice(range, 0, end));
}

kb_fit kb_range_fit(kb_str range, kb_version version) {
    kb_str rest = kb_str_trim(kb_str_from(range, kb_range_package(range).len));
    kb_fit best = KB_FIT_OUTSIDE;
    kb_fit alternative = KB_FIT_INSIDE;
    for (kb_str sign, bound; kb_str_split(&rest, ' ', &sign);) {
        if (kb_str_equal(sign, KB_STR("or"))) {
            best = alternative > best ? alternative : best;
            alternative = KB_FIT_INSIDE;
        } else if (kb_str_split(&rest, ' ', &bound)) {
            kb_fit fit = comparison_fit(sign, kb_version_take(&bound), version);
            alternative = fit < alternative ? fit : alternative;
        }
    }
    return alternative > best ? alternative : best;
}
