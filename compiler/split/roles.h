/* Dividing the body of an entry into its question, its answer and its further wordings. */
#ifndef KB_SPLIT_ROLES_H
#define KB_SPLIT_ROLES_H

#include "markdown/page.h"

typedef enum { KB_ROLE_QUESTION, KB_ROLE_ANSWER, KB_ROLE_ALSO_SEEN } kb_role;

/* Fill `roles`, one for each piece. In a `thread` an unmarked answer comes last, as a reply does; elsewhere
 * it is everything after a leading log. */
void kb_roles_assign(kb_role *roles, const kb_piece *pieces, size_t count, bool thread);

#endif
