/* Measures how well an entry fits the query, as the signals that weights.h names. Each is from 0 to about 1.
 */
#ifndef KB_RANK_SIGNALS_H
#define KB_RANK_SIGNALS_H

#include "rank/claims.h"
#include "rank/pairing.h"
#include "rank/weights.h"

/* `pairing` has just been run on `entry`, and `signals` is all zero. Those that compare entries stay so. */
void kb_signals_measure(const kb_pairing *pairing, const kb_entry *entry, kb_claims claims,
                        double signals[KB_SIGNAL_COUNT]);

#endif
