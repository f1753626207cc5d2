/* The names of the splits that an author can ask for. */
#include "split/rule.h"

static const struct {
    const char *name;
    kb_split_rule rule;
} rules[] = {
    {"auto", {.by = KB_SPLIT_AUTO}},
    {"page", {.by = KB_SPLIT_PAGE}},
    {"sections", {.by = KB_SPLIT_SECTIONS}},
    {"h1", {KB_SPLIT_HEADING, .level = 1}},
    {"h2", {KB_SPLIT_HEADING, .level = 2}},
    {"h3", {KB_SPLIT_HEADING, .level = 3}},
    {"h4", {KB_SPLIT_HEADING, .level = 4}},
    {"h5", {KB_SPLIT_HEADING, .level = 5}},
    {"h6", {KB_SPLIT_HEADING, .level = 6}},
    {"bold", {KB_SPLIT_FORM, .form = KB_FORM_BOLD}},
    {"list", {KB_SPLIT_FORM, .form = KB_FORM_ITEM}},
    {"details", {KB_SPLIT_FORM, .form = KB_FORM_FOLD}},
    {"lines", {KB_SPLIT_FORM, .form = KB_FORM_LINE}},
};

bool kb_split_rule_read(kb_split_rule *rule, kb_str name) {
    for (size_t i = 0; i < KB_COUNT(rules); i++) {
        if (kb_str_equal_nocase(name, kb_str_of(rules[i].name))) {
            *rule = rules[i].rule;
            return true;
        }
    }
    return false;
}
