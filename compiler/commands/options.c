/* The arguments that follow a command's name. */
#include "commands/options.h"

#include "commands/report.h"

#include <string.h>

static const struct {
    unsigned option;
    const char *short_name;
    const char *long_name;
} known_options[] = {
    {KB_OPTION_OUTPUT, "-o", "--output"}, {KB_OPTION_JSON, "", "--json"},
    {KB_OPTION_ALL, "", "--all"},         {KB_OPTION_STRICT, "", "--strict"},
    {KB_OPTION_QUIET, "-q", "--quiet"},   {KB_OPTION_HELP, "-h", "--help"},
};

/* `*value` is what follows in "--output=x" or "-ox", or NULL. */
static unsigned look_up(const char *argument, const char **value) {
    size_t name_len = argument[1] == '-' ? strcspn(argument, "=") : 2;
    kb_str name = {argument, name_len};
    *value = argument[name_len] ? argument + name_len + (argument[1] == '-') : NULL;
    for (size_t i = 0; i < KB_COUNT(known_options); i++)
        if (kb_str_equal(name, kb_str_of(known_options[i].short_name)) ||
            kb_str_equal(name, kb_str_of(known_options[i].long_name)))
            return *value && known_options[i].option != KB_OPTION_OUTPUT ? 0 : known_options[i].option;
    return 0;
}

bool kb_options_parse(kb_options *options, const char *command, unsigned allowed, char **arguments,
                      size_t count) {
    *options = (kb_options){.operands = arguments};
    bool only_operands = false;
    for (size_t i = 0; i < count; i++) {
        char *argument = arguments[i];
        if (only_operands || argument[0] != '-' || argument[1] == '\0') {
            arguments[options->operand_count++] = argument;
            continue;
        }
        only_operands = strcmp(argument, "--") == 0;
        const char *value = NULL;
        unsigned option = look_up(argument, &value) & (allowed | KB_OPTION_HELP);
        if (!option && !only_operands) {
            kb_report("kbc: %s has no option %s; see kbc --help", command, argument);
            return false;
        }
        options->given |= option;
        if (option == KB_OPTION_OUTPUT)
            options->output = !value && i + 1 < count ? arguments[++i] : value;
    }
    return true;
}
