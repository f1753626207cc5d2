#include "conditions/ranges.h"

#include "match/versions.h"

enum { MAX_PACKAGES = 16, MAX_TYPED_BYTES = 1000, MAX_NAME_BYTES = 100 };

typedef struct {
    const char *typed;
    const char *meant;
} spelling;

/* Each table has the longest first. "^", "~" and "~=" become two comparisons. */
static const spelling signs[] = {
    {"===", "=="}, {"==", "=="}, {"!=", "!="},     {">=", ">="},     {"=>", ">="}, {"≥", ">="}, {"<=", "<="},
    {"=<", "<="},  {"≤", "<="},  {"~=", "~="},     {"~>", "~="},     {"=", "=="},  {">", ">"},  {"<", "<"},
    {"^", "^"},    {"~", "~"},   {"since ", ">="}, {"before ", "<"}, {NULL, NULL},
};
static const spelling trailing_signs[] = {
    {"+", ">="},           {"or later", ">="},  {"or newer", ">="},   {"or above", ">="},
    {"or higher", ">="},   {"and later", ">="}, {"and above", ">="},  {"and up", ">="},
    {"及以上", ">="},      {"以上", ">="},      {"or earlier", "<="}, {"or older", "<="},
    {"and earlier", "<="}, {"及以下", "<="},    {"以下", "<="},       {NULL, NULL},
};
static const spelling spans[] = {{"-", ""}, {"–", ""}, {"to ", ""}, {"..", ""}, {NULL, NULL}};
static const spelling links[] = {
    {"||", "or"},  {"|", "or"},   {"or ", "or"},   {"或", "or"},  {",", "and"}, {";", "and"},
    {"，", "and"}, {"、", "and"}, {"and ", "and"}, {"&&", "and"}, {NULL, NULL},
};

typedef struct {
    kb_str name;
    kb_buf range;
    bool ends_exact; /* its last comparison is == */
} package;

typedef struct {
    kb_str rest;
    package packages[MAX_PACKAGES];
    size_t count;
    package *current;
    bool is_alternative; /* "or" stands before the next comparison */
    kb_buf bounds;       /* kb_version */
} reader;

static void skip_blanks(reader *read) {
    while (read->rest.len > 0 && strchr(" \"'():@", read->rest.ptr[0]))
        read->rest = kb_str_from(read->rest, 1);
}

static const char *take(reader *read, const spelling *table) {
    skip_blanks(read);
    while (table->typed && !kb_str_starts_nocase(read->rest, kb_str_of(table->typed)))
        table++;
    read->rest = kb_str_from(read->rest, kb_str_of(table->typed).len);
    return table->meant;
}

static bool starts_version(kb_str text) {
    size_t at = kb_to_lower(kb_str_at(text, 0)) == 'v';
    size_t digits = 0;
    while (kb_is_digit(kb_str_at(text, at + digits)))
        digits++;
    return digits > 0 && !kb_is_alpha(kb_str_at(text, at + digits)); /* 7zip is a name */
}

static bool starts_comparison(const reader *read) {
    reader ahead = {.rest = read->rest};
    return take(&ahead, signs) || starts_version(ahead.rest);
}

static bool is_name_byte(char byte) {
    return kb_is_alnum(byte) || (byte && strchr("-_./+#", byte)) || (unsigned char)byte >= 0x80;
}

/* A name may have several words, and may touch its version, as in python3.11 and torch-2.6. */
static kb_str take_name(reader *read) {
    kb_str text = read->rest;
    size_t end = kb_str_at(text, 0) == '@';
    for (size_t at = end; is_name_byte(kb_str_at(text, at)) || kb_str_at(text, at) == ' '; at++) {
        reader ahead = {.rest = kb_str_from(text, at)};
        kb_str number = ahead.rest;
        bool is_dotted = kb_version_take(&number).count > 1;
        bool may_end = text.ptr[at] == ' ' || (unsigned char)text.ptr[at] >= 0x80;
        if (is_dotted || (may_end && (starts_comparison(&ahead) || take(&ahead, links))))
            break;
        end = at + 1;
    }
    read->rest = kb_str_from(text, end);
    kb_str name = kb_str_trim(kb_str_slice(text, 0, end));
    if (kb_str_ends_nocase(name, KB_STR(" version")))
        name.len -= KB_STR(" version").len;
    return kb_str_ends(name, KB_STR("-")) || kb_str_ends(name, KB_STR("/"))
               ? kb_str_slice(name, 0, name.len - 1)
               : name;
}

/* Drops a wildcard and a tail such as rc1, .post1, -beta or +cu121. */
static kb_version take_version(reader *read) {
    skip_blanks(read);
    kb_str *rest = &read->rest;
    *rest = kb_str_from(*rest, kb_to_lower(kb_str_at(*rest, 0)) == 'v');
    kb_version version = kb_version_take(rest);
    for (;; *rest = kb_str_from(*rest, 1)) {
        char byte = kb_str_at(*rest, 0);
        char next = kb_str_at(*rest, 1);
        bool goes_on = ((byte == '.' || byte == '+') && (kb_is_alnum(next) || next == '*')) ||
                       (byte == '-' && kb_is_alpha(next) && !starts_version(kb_str_from(*rest, 1)));
        if (!goes_on && !kb_is_alnum(byte) && byte != '*')
            return version;
    }
}

static void add_comparison(reader *read, const char *sign, kb_version bound) {
    package *own = read->current;
    bool is_exact = strcmp(sign, "==") == 0;
    if (own->range.len == 0)
        kb_buf_printf(&own->range, "%.*s ", KB_PRINTF_ARGS(own->name));
    else /* "2.5, 2.6" lists versions */
        kb_buf_append(&own->range,
                      read->is_alternative || (is_exact && own->ends_exact) ? KB_STR(" or ") : KB_STR(", "));
    kb_buf_printf(&own->range, "%s ", sign);
    kb_version_append(&own->range, bound);
    kb_buf_append(&read->bounds, (kb_str){(const char *)&bound, sizeof bound});
    own->ends_exact = is_exact;
    read->is_alternative = false;
}

/* The first version after those that share `parts` numbers with this one. */
static kb_version next_series(kb_version version, size_t parts) {
    kb_version next = {.count = parts};
    memcpy(next.parts, version.parts, parts * sizeof *next.parts);
    next.parts[parts - 1]++;
    return next;
}

static size_t parts_fixed_by(const char *sign, kb_version version) {
    if (strcmp(sign, "~=") == 0)
        return version.count > 1 ? version.count - 1 : 1;
    if (strcmp(sign, "~") == 0)
        return version.count > 1 ? 2 : 1;
    size_t parts = 1;
    while (parts < version.count && version.parts[parts - 1] == 0)
        parts++;
    return parts;
}

static bool read_comparison(reader *read) {
    const char *sign = take(read, signs);
    const char *quoted_sign = sign && strcmp(sign, "==") == 0 ? take(read, signs) : NULL; /* a = ">= 1" */
    sign = quoted_sign ? quoted_sign : sign;
    kb_version version = take_version(read);
    if (version.count == 0)
        return false;
    if (!sign && take(read, spans)) {
        kb_version last = take_version(read);
        add_comparison(read, ">=", version);
        add_comparison(read, "<=", last);
        return last.count > 0;
    }
    const char *trailing = take(read, trailing_signs);
    sign = trailing ? trailing : sign;
    if (sign && (sign[0] == '^' || sign[0] == '~')) {
        add_comparison(read, ">=", version);
        add_comparison(read, "<", next_series(version, parts_fixed_by(sign, version)));
    } else {
        add_comparison(read, sign ? sign : "==", version);
    }
    return true;
}

static const char *choose_package(reader *read, kb_str name) {
    package *named = read->packages;
    while (named != read->packages + read->count && !kb_str_equal_nocase(named->name, name))
        named++;
    if (name.len == 0 || name.len > MAX_NAME_BYTES)
        return "cannot be read";
    if (read->is_alternative && named != read->current)
        return "has \"or\" between two packages";
    if (named == read->packages + MAX_PACKAGES)
        return "names too many packages";
    if (named == read->packages + read->count)
        read->packages[read->count++].name = name;
    read->current = named;
    return NULL;
}

static const char *read_clauses(reader *read) {
    for (;;) {
        kb_str before = read->rest;
        const char *link = take(read, links);
        read->is_alternative |= link && strcmp(link, "or") == 0;
        if (link)
            continue;
        if (read->rest.len == 0)
            return read->count > 0 ? NULL : "cannot be read";
        bool is_named = !starts_comparison(read);
        if (is_named && read->rest.ptr > before.ptr && read->rest.ptr[-1] == '@')
            read->rest = (kb_str){read->rest.ptr - 1, read->rest.len + 1}; /* @angular/core */
        const char *problem = is_named ? choose_package(read, take_name(read)) : NULL;
        if (problem || !read->current)
            return problem ? problem : "names no package";
        if (!starts_comparison(read) || !read_comparison(read))
            return "lacks a version";
    }
}

/* If any version is in a range, then so is 0, a bound, or one just past a bound. */
static bool is_possible(kb_str range, const kb_buf *bounds) {
    bool fits = kb_range_fit(range, (kb_version){.count = KB_MAX_VERSION_PARTS}) == KB_FIT_INSIDE;
    for (size_t i = 0; i < KB_BUF_COUNT(bounds, kb_version); i++) {
        kb_version bound = KB_BUF_ITEMS(bounds, kb_version)[i];
        kb_version tried[] = {bound, next_series(bound, KB_MAX_VERSION_PARTS),
                              next_series(bound, bound.count)};
        for (size_t j = 0; j < KB_COUNT(tried); j++) {
            tried[j].count = KB_MAX_VERSION_PARTS;
            fits |= kb_range_fit(range, tried[j]) == KB_FIT_INSIDE;
        }
    }
    return fits;
}

const char *kb_ranges_read(kb_buf *ranges, kb_arena *arena, kb_str typed) {
    reader read = {.rest = typed};
    const char *problem = typed.len > MAX_TYPED_BYTES ? "is too long" : read_clauses(&read);
    for (size_t i = 0; i < read.count && !problem; i++)
        if (!is_possible(kb_buf_str(&read.packages[i].range), &read.bounds))
            problem = "leaves no version";
    for (size_t i = 0; i < read.count; i++) {
        kb_str *range = problem ? NULL : KB_BUF_PUSH(ranges, kb_str);
        if (range)
            *range = kb_arena_copy(arena, kb_buf_str(&read.packages[i].range));
        arena->failed |= read.packages[i].range.failed;
        kb_buf_free(&read.packages[i].range);
    }
    arena->failed |= read.bounds.failed;
    kb_buf_free(&read.bounds);
    return problem;
}
