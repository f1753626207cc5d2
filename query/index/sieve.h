/* A Bloom filter of the three-word phrases in the entries. It tells in a fraction of a microsecond whether a
 * line is worth ranking, which is what lets a log of any size be cut down without losing the known error. */
#ifndef KB_INDEX_SIEVE_H
#define KB_INDEX_SIEVE_H

#include "base/str.h"

/* A sieve's size is a power of two. A phrase's bits are in one byte pair, so that halves can be ORed
 * together. */
void kb_sieve_add(unsigned char *sieve, size_t sieve_bytes, kb_str message);

/* How much of the message the sieve has seen, from 0 to KB_SIEVE_MAX_SCORE. */
unsigned kb_sieve_score(kb_str sieve, kb_str message);

enum { KB_SIEVE_MAX_SCORE = 32, KB_MIN_SIEVE_BYTES = 64 };

#endif
