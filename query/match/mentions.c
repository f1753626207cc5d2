#include "match/mentions.h"

enum { MAX_JOINERS = 8, MAX_REMARK_BYTES = 60, ADDRESS_PARTS = 4 };

/* What may stand between a name and its version, the longest first. A number with no dot could be any count,
 * so it needs a joiner that announces a version. No joiner opens ">=" or "~=", which state a requirement. */
static const struct {
    const char *text;
    bool announces;
} joiners[] = {
    {".__version__", true}, {"version", true}, {"ver.", true}, {"ver", true}, {"版本", true}, {"v", true},
    {"==", true},           {"@", true},       {"is", false},  {"=", false},  {" ", false},   {"-", false},
    {"_", false},           {"/", false},      {":", false},   {"(", false},  {"\"", false},  {"'", false},
};

/* With one of these before the name, or after the number, the version is wanted, or gone, or no version. */
static const char *const disowning_before[] = {
    "requires ",
    "require ",
    "requiring ",
    "needs ",
    "need ",
    "at least ",
    "需要",
    "需要 ",
    "uninstalling ",
    "uninstalled ",
    "existing installation: ",
    NULL,
};
static const char *const disowning_after[] = {
    "+",         "or later",    "or newer", "or higher", "or above", "or greater", "and later",
    "and above", "is required", "%",        "s",         "ms",       "sec",        "seconds",
    "kb",        "mb",          "gb",       "kib",       "mib",      "gib",        NULL,
};
static const char *const private_networks[] = {"10.", "127.", "172.", "192.168.", "0.0.0.0", NULL};

static bool starts_with_word(kb_str text, const char *const *words) {
    for (; *words; words++)
        if (kb_str_starts(text, kb_str_of(*words)) && !kb_is_alnum(kb_str_at(text, strlen(*words))))
            return true;
    return false;
}

static bool starts_with_any(kb_str text, const char *const *starts) {
    while (*starts && !kb_str_starts(text, kb_str_of(*starts)))
        starts++;
    return *starts != NULL;
}

static bool ends_with_any(kb_str text, const char *const *ends) {
    while (*ends && !kb_str_ends(text, kb_str_of(*ends)))
        ends++;
    return *ends != NULL;
}

/* As in pytorch, open-clip-torch and @types/node. */
static bool ends_longer_name(kb_str before) {
    char last = kb_str_at(before, before.len - 1);
    if (last == '-' || last == '_' || last == '.')
        return kb_is_alnum(kb_str_at(before, before.len - 2));
    if (last != '/')
        return kb_is_alnum(last);
    size_t folder = before.len - 1;
    while (folder > 0 && (kb_is_alnum(before.ptr[folder - 1]) || before.ptr[folder - 1] == '-'))
        folder--;
    return kb_str_at(before, folder - 1) == '@';
}

/* As in "gcc (GCC) 12.2.0". */
static kb_str skip_remark(kb_str text) {
    if (!kb_str_starts(text, KB_STR(" (")) || !kb_is_alpha(kb_str_at(text, 2)))
        return text;
    size_t close = kb_str_find(kb_str_slice(text, 0, MAX_REMARK_BYTES), KB_STR(") "));
    return close != KB_NOWHERE && kb_is_digit(kb_str_at(text, close + 2)) ? kb_str_from(text, close + 1)
                                                                          : text;
}

static bool take_joiner(kb_str *text, bool *is_announced) {
    for (size_t i = 0; i < KB_COUNT(joiners); i++) {
        if (kb_str_at(*text, 0) == joiners[i].text[0] && kb_str_starts(*text, kb_str_of(joiners[i].text))) {
            *text = kb_str_from(*text, strlen(joiners[i].text));
            *is_announced |= joiners[i].announces;
            return true;
        }
    }
    return false;
}

static kb_str skip_joiners(kb_str text, bool *is_announced) {
    text = skip_remark(text);
    for (size_t taken = 0; taken < MAX_JOINERS && take_joiner(&text, is_announced);)
        taken++;
    return text;
}

kb_version kb_mention_version(kb_str line, kb_span name) {
    kb_str before = kb_str_slice(line, 0, name.start);
    kb_str after = kb_str_from(line, name.start + name.len);
    /* After a name such as log4j2 or urllib3, a digit goes on with the name. */
    bool goes_on = kb_is_alpha(kb_str_at(after, 0)) ||
                   (kb_is_digit(kb_str_at(after, 0)) && kb_is_digit(line.ptr[name.start + name.len - 1]));
    if (goes_on || ends_longer_name(before))
        return (kb_version){0};
    bool is_announced = false;
    kb_str number = after = skip_joiners(after, &is_announced);
    kb_version version = kb_version_take(&after);
    /* A lone number before a letter is a hash, as in checkout@8f4b7f8. */
    bool is_number =
        version.count > 1 || (version.count == 1 && is_announced && !kb_is_alpha(kb_str_at(after, 0)));
    bool is_address = version.count == ADDRESS_PARTS &&
                      (kb_str_at(after, 0) == ':' || starts_with_any(number, private_networks));
    bool is_in_use = is_number && !is_address && !ends_with_any(before, disowning_before) &&
                     !starts_with_word(kb_str_trim(after), disowning_after);
    return is_in_use ? version : (kb_version){0};
}
