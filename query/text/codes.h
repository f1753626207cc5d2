/* One spelling for each error code: -1073741819, 3221225477 and 0xC0000005; exit 139, signal 11 and SIGSEGV;
 * errno 2 and ENOENT. */
#ifndef KB_TEXT_CODES_H
#define KB_TEXT_CODES_H

#include "base/str.h"

enum { KB_MAX_CODE_BYTES = 32 };

/* What the words before a number make of it. */
typedef enum {
    KB_NUMBER_BARE,
    KB_NUMBER_CODE,
    KB_NUMBER_EXIT,
    KB_NUMBER_SIGNAL,
    KB_NUMBER_ERRNO
} kb_number_role;

/* The role of a number after `word` (in lower case), where one before `word` would have had `role`. */
kb_number_role kb_code_role_after(kb_number_role role, kb_str word);

/* The code that a number stands for, written to `spelling`; empty if it is just a number. */
kb_str kb_code_of_number(kb_str digits, bool is_negative, kb_number_role role,
                         char spelling[KB_MAX_CODE_BYTES]);

/* The same for a word such as ENOENT, SIGSEGV or EJ0001. */
kb_str kb_code_of_word(kb_str word, char spelling[KB_MAX_CODE_BYTES]);

#endif
