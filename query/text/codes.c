#include "text/codes.h"

#include <stdio.h>

/* Linux's numbers, written out because the browser's C library has others. */
/* clang-format off */
static const char *const signal_names[] = {
    [1] = "sighup", "sigint", "sigquit", "sigill", "sigtrap", "sigabrt", "sigbus", "sigfpe", "sigkill",
    "sigusr1", "sigsegv", "sigusr2", "sigpipe", "sigalrm", "sigterm", [24] = "sigxcpu", "sigxfsz",
    [31] = "sigsys",
};

static const char *const errno_names[] = {
    [1] = "eperm", "enoent", "esrch", "eintr", "eio", "enxio", "e2big", "enoexec", "ebadf", "echild", "eagain",
    "enomem", "eacces", "efault", "enotblk", "ebusy", "eexist", "exdev", "enodev", "enotdir", "eisdir", "einval",
    "enfile", "emfile", "enotty", "etxtbsy", "efbig", "enospc", "espipe", "erofs", "emlink", "epipe", "edom",
    "erange", "edeadlk", "enametoolong", "enolck", "enosys", "enotempty", "eloop", [61] = "enodata",
    [71] = "eproto", [75] = "eoverflow", [84] = "eilseq", [88] = "enotsock", [90] = "emsgsize",
    [95] = "enotsup", [97] = "eafnosupport", "eaddrinuse", "eaddrnotavail", "enetdown", "enetunreach",
    "enetreset", "econnaborted", "econnreset", "enobufs", "eisconn", "enotconn", [110] = "etimedout",
    "econnrefused", "ehostdown", "ehostunreach", "ealready", "einprogress", "estale", [122] = "edquot",
    [125] = "ecanceled",
};

#define WORD(text) {text, sizeof(text) - 1}

static const struct {
    kb_str word;
    kb_number_role role;
} announcers[] = {
    {WORD("error"), KB_NUMBER_CODE}, {WORD("err"), KB_NUMBER_CODE}, {WORD("code"), KB_NUMBER_CODE},
    {WORD("status"), KB_NUMBER_CODE}, {WORD("errorcode"), KB_NUMBER_CODE}, {WORD("errcode"), KB_NUMBER_CODE},
    {WORD("retcode"), KB_NUMBER_CODE}, {WORD("statuscode"), KB_NUMBER_CODE}, {WORD("ret"), KB_NUMBER_CODE},
    {WORD("http"), KB_NUMBER_CODE}, {WORD("httperror"), KB_NUMBER_CODE}, {WORD("winerror"), KB_NUMBER_CODE},
    {WORD("hresult"), KB_NUMBER_CODE}, {WORD("错误"), KB_NUMBER_CODE}, {WORD("误码"), KB_NUMBER_CODE},
    {WORD("态码"), KB_NUMBER_CODE}, {WORD("代码"), KB_NUMBER_CODE}, {WORD("报错"), KB_NUMBER_CODE},
    {WORD("exit"), KB_NUMBER_EXIT}, {WORD("exited"), KB_NUMBER_EXIT}, {WORD("exitcode"), KB_NUMBER_EXIT},
    {WORD("returncode"), KB_NUMBER_EXIT}, {WORD("return"), KB_NUMBER_EXIT}, {WORD("returned"), KB_NUMBER_EXIT},
    {WORD("退出"), KB_NUMBER_EXIT}, {WORD("出码"), KB_NUMBER_EXIT}, {WORD("出代"), KB_NUMBER_EXIT},
    {WORD("signal"), KB_NUMBER_SIGNAL}, {WORD("sig"), KB_NUMBER_SIGNAL}, {WORD("信号"), KB_NUMBER_SIGNAL},
    {WORD("errno"), KB_NUMBER_ERRNO},
    /* These may stand between the announcer and the number. "os error 2" is Rust's errno. */
    {WORD("is"), KB_NUMBER_BARE}, {WORD("with"), KB_NUMBER_BARE}, {WORD("number"), KB_NUMBER_BARE},
    {WORD("os"), KB_NUMBER_ERRNO},
};
/* clang-format on */

enum { SIGNAL_EXIT_BASE = 128 };

kb_number_role kb_code_role_after(kb_number_role role, kb_str word) {
    for (size_t i = 0; i < KB_COUNT(announcers); i++) {
        if (announcers[i].word.len != word.len || announcers[i].word.ptr[0] != word.ptr[0] ||
            !kb_str_equal(announcers[i].word, word))
            continue;
        return announcers[i].role <= KB_NUMBER_CODE && role > announcers[i].role ? role : announcers[i].role;
    }
    return KB_NUMBER_BARE;
}

static bool parse(kb_str digits, uint64_t *value) {
    uint64_t base = 10;
    if (kb_str_starts_nocase(digits, KB_STR("0x"))) {
        base = 16;
        digits = kb_str_from(digits, 2);
    } else if (digits.len == 8 && kb_str_starts_nocase(digits, KB_STR("c0000"))) {
        base = 16;
    }
    *value = 0;
    for (size_t at = 0; at < digits.len; at++) {
        char digit = kb_to_lower(digits.ptr[at]);
        if (!(base == 16 ? kb_is_hex(digit) : kb_is_digit(digit)) || *value > UINT32_MAX)
            return false;
        *value = *value * base + (uint64_t)(kb_is_digit(digit) ? digit - '0' : digit - 'a' + 10);
    }
    return digits.len > 0 && *value <= UINT32_MAX;
}

/* Windows' NTSTATUS and HRESULT failures, which no size or count is likely to equal. */
static bool is_windows_status(uint32_t value) {
    uint32_t facility = value >> 16;
    return (value & 0xFFF) != 0 && (facility == 0xC000 || facility == 0x8007 || facility == 0x8000);
}

static kb_str spelled(const char *spelling, int bytes) {
    return (kb_str){spelling, (size_t)bytes};
}

kb_str kb_code_of_number(kb_str digits, bool is_negative, kb_number_role role,
                         char spelling[KB_MAX_CODE_BYTES]) {
    uint64_t parsed = 0;
    if ((role == KB_NUMBER_BARE && digits.len < 8) || !parse(digits, &parsed) ||
        (parsed == 0 && role != KB_NUMBER_EXIT))
        return KB_STR("");
    uint32_t size = (uint32_t)parsed;
    uint32_t wrapped = is_negative ? 0U - size : size;
    if (is_windows_status(wrapped) || (role != KB_NUMBER_BARE && size > 0xFFFFFF))
        return spelled(spelling, snprintf(spelling, KB_MAX_CODE_BYTES, "code%x", (unsigned)wrapped));
    if (role == KB_NUMBER_BARE)
        return KB_STR("");
    uint32_t signal = role == KB_NUMBER_SIGNAL ? size : 0;
    if (role == KB_NUMBER_EXIT) /* Python gives death by signal as a negative status; -1 is only a failure */
        signal = is_negative && size > 1 ? size : size - SIGNAL_EXIT_BASE;
    if (signal < KB_COUNT(signal_names) && signal_names[signal])
        return kb_str_of(signal_names[signal]);
    if (role == KB_NUMBER_ERRNO && size < KB_COUNT(errno_names) && errno_names[size])
        return spelled(spelling, snprintf(spelling, KB_MAX_CODE_BYTES, "errno%s", errno_names[size]));
    return spelled(spelling, snprintf(spelling, KB_MAX_CODE_BYTES, "code%u", (unsigned)size));
}

static const char *find_name(const char *const *names, size_t count, kb_str word) {
    for (size_t i = 0; i < count; i++)
        if (names[i] && names[i][1] == kb_to_lower(word.ptr[1]) &&
            kb_str_equal_nocase(kb_str_of(names[i]), word))
            return names[i];
    return NULL;
}

/* A few capitals and at least four digits: E0382, TS2304, LNK2019, ORA-00942. */
static kb_str lettered_code(kb_str word, char *spelling) {
    size_t letters = 0;
    while (kb_is_upper(kb_str_at(word, letters)))
        letters++;
    kb_str digits = kb_str_from(word, letters + (kb_str_at(word, letters) == '-'));
    if (letters == 0 || letters > 5 || digits.len < 4 || digits.len > 7)
        return KB_STR("");
    size_t bytes = 0;
    for (size_t at = 0; at < letters; at++)
        spelling[bytes++] = kb_to_lower(word.ptr[at]);
    for (size_t at = 0; at < digits.len; at++) {
        if (!kb_is_digit(digits.ptr[at]))
            return KB_STR("");
        spelling[bytes++] = digits.ptr[at];
    }
    return (kb_str){spelling, bytes};
}

kb_str kb_code_of_word(kb_str word, char spelling[KB_MAX_CODE_BYTES]) {
    if (word.len < 3)
        return KB_STR("");
    if (kb_is_digit(word.ptr[1]) && kb_to_lower(word.ptr[0]) == 'c' && word.len == 8)
        return kb_code_of_number(word, false, KB_NUMBER_BARE, spelling);
    const char *name = NULL;
    if (kb_to_lower(word.ptr[0]) == 'e' && (name = find_name(errno_names, KB_COUNT(errno_names), word)))
        return spelled(spelling, snprintf(spelling, KB_MAX_CODE_BYTES, "errno%s", name));
    if (kb_to_lower(word.ptr[2]) == 'g' && (name = find_name(signal_names, KB_COUNT(signal_names), word)))
        return kb_str_of(name);
    return lettered_code(word, spelling);
}
