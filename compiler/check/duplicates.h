/* Finds entries that ask what an earlier one asks, in time that grows with their number and no faster. */
#ifndef KB_CHECK_DUPLICATES_H
#define KB_CHECK_DUPLICATES_H

#include "check/findings.h"

typedef struct kb_duplicates kb_duplicates;

/* NULL if memory runs out. */
kb_duplicates *kb_duplicates_new(void);
/* Compare the entry with those before it. The location's path is retained. False if memory runs out. */
bool kb_duplicates_add(kb_duplicates *duplicates, const kb_entry *entry, kb_location location,
                       kb_findings *findings);
/* NULL is allowed. */
void kb_duplicates_free(kb_duplicates *duplicates);

#endif
