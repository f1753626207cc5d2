#include "conditions/date.h"

enum { MAX_NUMBERS = 3, COMPACT_DIGITS = 8, MONTHS = 12, MIN_YEAR = 1900, MAX_YEAR = 2999 };

typedef struct {
    unsigned year;
    unsigned month;
    unsigned day;
    bool has_day;
} date;

/* What a date is made of, before its order is known. */
typedef struct {
    unsigned numbers[MAX_NUMBERS];
    size_t count;
    unsigned named_month;
} fields;

static unsigned month_named(kb_str word) {
    kb_str names = KB_STR("january february march april may june july august september october november "
                          "december");
    kb_str name;
    for (unsigned month = 1; word.len >= 3 && kb_str_split(&names, ' ', &name); month++)
        if (kb_str_starts_nocase(name, word))
            return month;
    return 0;
}

static kb_str take_run(kb_str *text, bool (*belongs)(char)) {
    size_t end = 0;
    while (belongs(kb_str_at(*text, end)))
        end++;
    kb_str run = kb_str_slice(*text, 0, end);
    *text = kb_str_from(*text, end);
    return run;
}

static unsigned value_of(kb_str digits) {
    unsigned value = 0;
    for (size_t at = 0; at < digits.len && at <= COMPACT_DIGITS; at++)
        value = value * 10 + (unsigned)(digits.ptr[at] - '0');
    return value;
}

/* A time of day may follow, and other words, such as a weekday, are passed over. */
static fields read_fields(kb_str text) {
    fields found = {0};
    while (text.len > 0 && found.count + (found.named_month > 0) < MAX_NUMBERS) {
        kb_str word = take_run(&text, kb_is_alpha);
        if (word.len > 0) {
            found.named_month = found.named_month ? found.named_month : month_named(word);
            continue;
        }
        kb_str digits = take_run(&text, kb_is_digit);
        unsigned value = value_of(digits);
        if (digits.len == COMPACT_DIGITS && found.count == 0)
            return (fields){{value / 10000, value / 100 % 100, value % 100}, MAX_NUMBERS, 0};
        if (digits.len > 0)
            found.numbers[found.count++] = value;
        else
            text = kb_str_from(text, 1);
    }
    return found;
}

static date put_in_order(fields found, bool is_dotted) {
    const unsigned *numbers = found.numbers;
    bool is_year_first = numbers[0] >= MIN_YEAR;
    if (found.named_month)
        return (date){numbers[!is_year_first], found.named_month, numbers[is_year_first], found.count > 1};
    if (is_year_first)
        return (date){numbers[0], numbers[1], numbers[2], found.count > 2};
    if (found.count == 2)
        return (date){numbers[1], numbers[0], 0, false};
    /* 01.03.2026 has the day first everywhere; 01/03/2026 has not. */
    if (is_dotted || numbers[0] > MONTHS || numbers[0] == numbers[1])
        return (date){numbers[2], numbers[1], numbers[0], true};
    return numbers[1] > MONTHS ? (date){numbers[2], numbers[0], numbers[1], true} : (date){0};
}

static bool exists(date when) {
    static const unsigned days[MONTHS] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    if (when.year < MIN_YEAR || when.year > MAX_YEAR || when.month < 1 || when.month > MONTHS)
        return false;
    bool is_leap = when.year % 4 == 0 && (when.year % 100 != 0 || when.year % 400 == 0);
    return !when.has_day ||
           (when.day >= 1 && when.day <= days[when.month - 1] + (when.month == 2 && is_leap));
}

bool kb_date_normalise(kb_buf *out, kb_str typed) {
    date when = put_in_order(read_fields(typed), kb_str_at(typed, 1) == '.' || kb_str_at(typed, 2) == '.');
    if (!exists(when))
        return false;
    kb_buf_printf(out, "%04u-%02u", when.year, when.month);
    if (when.has_day)
        kb_buf_printf(out, "-%02u", when.day);
    return true;
}
