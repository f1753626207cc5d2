/* The arguments that follow a command's name. */
#include "commands/options.h"

#include "commands/report.h"

#include <string.h>

static const struct {
    unsigned option;
    const char *short_name;
    const char *long_name;
} known_options[] = {
    {KB_OPTION_OUTPUT, "-o", "--output"},   {KB_OPTION_JSON, "", "--json"},
    {KB_OPTION_ALL, "", "--all"},           {KB_OPTION_STRICT, "", "--strict"},
    {KB_OPTION_QUIET, "-q", "--quiet"},     {KB_OPTION_HELP, "-h", "--help"},
    {KB_OPTION_GLOSSARY, "", "--glossary"}, {KB_OPTION_EXCLUDE, "", "--exclude"},
    {KB_OPTION_SPLIT, "", "--split"},       {KB_OPTION_CASES, "", "--cases"},
    {KB_OPTION_INDEX, "-i", "--index"},     {KB_OPTION_BASE_URL, "", "--base-url"},
    {KB_OPTION_HTML, "", "--html"},
};

/* `*value` is what follows in "--output=x" or "-ox", or NULL. */
static unsigned look_up(const char *argument, const char **value) {
    size_t name_len = argument[1] == '-' ? strcspn(argument, "=") : 2;
    kb_str name = {argument, name_len};
    *value = argument[name_len] ? argument + name_len + (argument[1] == '-') : NULL;
    for (size_t i = 0; i < KB_COUNT(known_options); i++)
        if (kb_str_equal(name, kb_str_of(known_options[i].short_name)) ||
            kb_str_equal(name, kb_str_of(known_options[i].long_name)))
            return known_options[i].option;
    return 0;
}

/* Where the option's value goes; NULL if it takes none. */
static const char **value_of(kb_options *options, unsigned option) {
    if (option == KB_OPTION_OUTPUT)
        return &options->output;
    if (option == KB_OPTION_INDEX)
        return &options->index;
    if (option == KB_OPTION_CASES)
        return &options->cases;
    if (option == KB_OPTION_BASE_URL)
        return &options->base_url;
    if (option == KB_OPTION_HTML)
        return &options->html;
    return option == KB_OPTION_GLOSSARY ? &options->glossary : NULL;
}

static bool take_source_option(kb_options *options, unsigned option, kb_str value) {
    if (option == KB_OPTION_SPLIT) {
        bool known = kb_split_rule_read(&options->split, value);
        if (!known)
            kb_report("kbc: --split needs one of " KB_SPLIT_RULE_NAMES);
        return known;
    }
    kb_str *glob = value.len > 0 ? KB_BUF_PUSH(&options->excludes, kb_str) : NULL;
    if (glob)
        *glob = value;
    else
        kb_report("kbc: %s", value.len > 0 ? "out of memory" : "--exclude needs a pattern after it");
    return glob != NULL;
}

/* Returns how many arguments the option took, or 0 after reporting a mistake. `next` may be NULL. */
static size_t take_option(kb_options *options, const char *command, unsigned allowed, const char *argument,
                          const char *next) {
    const char *attached = NULL;
    unsigned option = look_up(argument, &attached) & (allowed | KB_OPTION_HELP);
    if (option & KB_OPTIONS_OF_SOURCES) {
        size_t taken = attached ? 1 : 2;
        return take_source_option(options, option, kb_str_of(attached ? attached : next)) ? taken : 0;
    }
    const char **value = value_of(options, option);
    if (!option || (attached && !value)) {
        kb_report("kbc: %s has no option %s; see kbc --help", command, argument);
        return 0;
    }
    options->given |= option;
    if (!value)
        return 1;
    *value = attached ? attached : next;
    if (*value && **value)
        return attached ? 1 : 2;
    kb_report("kbc: %s needs %s after it", argument,
              option == KB_OPTION_BASE_URL ? "an address" : "a file name");
    return 0;
}

bool kb_options_parse(kb_options *options, const char *command, unsigned allowed, char **arguments,
                      size_t count) {
    *options = (kb_options){.operands = arguments};
    bool only_operands = false;
    size_t taken = 1;
    for (size_t i = 0; i < count && taken > 0; i += taken) {
        char *argument = arguments[i];
        taken = 1;
        if (only_operands || argument[0] != '-' || argument[1] == '\0')
            arguments[options->operand_count++] = argument;
        else if (strcmp(argument, "--") == 0)
            only_operands = true;
        else
            taken = take_option(options, command, allowed, argument, i + 1 < count ? arguments[i + 1] : NULL);
    }
    return taken > 0;
}
