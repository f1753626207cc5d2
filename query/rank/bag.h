/* The signals that treat query and entry as bags of words. They carry typed questions, and break ties between
 * entries that quote the same line. */
#ifndef KB_RANK_BAG_H
#define KB_RANK_BAG_H

#include "rank/pairing.h"
#include "rank/weights.h"

void kb_bag_measure(const kb_pairing *pairing, double signals[KB_SIGNAL_COUNT]);

#endif
