#include "rank/signals.h"

#include "rank/arithmetic.h"
#include "rank/bag.h"

void kb_signals_measure(const kb_pairing *pairing, const kb_entry *entry, kb_claims claims,
                        double signals[KB_SIGNAL_COUNT]) {
    const kb_query *query = pairing->query;
    signals[KB_SIGNAL_CAUSE] = pairing->by_line[query->cause - query->lines].score;
    for (size_t i = 0; i < claims.count; i++)
        if (kb_claim_holds(&claims.items[i]))
            signals[KB_SIGNAL_SAME_SLOTS] = kb_max(signals[KB_SIGNAL_SAME_SLOTS], claims.items[i].same_slots);
    signals[KB_SIGNAL_SECTION] = entry->kind == KB_KIND_SECTION;
    signals[KB_SIGNAL_UNANSWERED] = !entry->answered;
    kb_bag_measure(pairing, signals);
}
