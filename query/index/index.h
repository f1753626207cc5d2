/* A kb_index: its files, and what they know together about a term. */
#ifndef KB_INDEX_INDEX_H
#define KB_INDEX_INDEX_H

#include "index/file.h"
#include "index/watchlist.h"
#include "text/analyzer.h"

enum { KB_MAX_FILES = 256 };

struct kb_index {
    kb_fault fault;
    kb_file *files[KB_MAX_FILES];
    size_t file_count;
    size_t entry_count;
    kb_cue_matcher cues;
    kb_analyzer *analyzer; /* made on demand, and kept between searches for the words that it has met */
    kb_watchlist watchlist;
    size_t watched_files; /* how many of the files have their list in it */
};

/* Make the analyzer and load the term frequencies. Term numbers from before the call are void. */
bool kb_index_prepare(kb_index *index);

/* How many entries have a term with this hash; 0 if it is absent or too rare to be listed. */
uint32_t kb_index_frequency(const kb_index *index, uint64_t term_hash);

/* What to assume of a term that is not listed. */
double kb_index_rare_frequency(const kb_index *index);

double kb_index_average_terms(const kb_index *index);

/* Cheap once it has succeeded. */
bool kb_index_load_watchlist(kb_index *index);

bool kb_index_load_sieves(kb_index *index);
unsigned kb_index_sieve_score(const kb_index *index, kb_str message);

#endif
