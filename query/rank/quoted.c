#include "rank/quoted.h"

/* More entries than this on one line are not its causes but its symptom's. */
enum { MAX_CAUSES = 7 };

static kb_claim *held_claim(const kb_ranked *ranked, const kb_query_line *line) {
    kb_claim *claim = ranked->refusal.len == 0 ? kb_claim_on(ranked->claims, line) : NULL;
    return kb_claim_holds(claim) && !claim->is_vague ? claim : NULL;
}

static const kb_claimed_name *name_at(const kb_claim *claim, uint8_t place) {
    for (size_t i = 0; claim && i < claim->name_count; i++)
        if (claim->names[i].place == place && claim->names[i].name.role != KB_NAME_INCIDENTAL)
            return &claim->names[i];
    return NULL;
}

/* Two entries with one message and two names show that the name is what counts. */
static bool has_sibling(kb_ranking ranking, const kb_claim *claim, const kb_claimed_name *own) {
    for (size_t i = 0; i < ranking.count; i++) {
        const kb_claim *other = kb_claim_on(ranking.items[i].claims, claim->line);
        const kb_claimed_name *name = other != claim ? name_at(other, own->place) : NULL;
        if (name && other->is_own && other->shared == claim->shared && !kb_str_equal(name->texts.entry_text, own->texts.entry_text))
            return true;
    }
    return false;
}

static void bind_by_siblings(kb_ranking ranking, kb_claim *claim) {
    for (size_t i = 0; claim && i < claim->name_count; i++) {
        kb_claimed_name *own = &claim->names[i];
        if (own->name.role != KB_NAME_FREE || !has_sibling(ranking, claim, own))
            continue;
        own->texts.is_bound = true;
        if (!own->name.agrees) {
            claim->refusal = KB_STR("entries with this message differ in a name, and the log has another");
            claim->against = 1;
        }
    }
}

/* How much of this very failure the entry has: its words, and the names that count. */
static double closeness(const kb_ranked *ranked, const kb_claim *claim) {
    double names = 0;
    for (size_t i = 0; i < claim->name_count; i++)
        names += claim->names[i].texts.is_bound;
    return claim->shared + 10 * names + 100 * (double)ranked->conditions_met;
}

static bool is_outdone(kb_ranking ranking, const kb_ranked *own, const kb_claim *claim) {
    for (const kb_ranked *other = ranking.items; other != ranking.items + ranking.count; other++) {
        const kb_claim *rival = held_claim(other, claim->line);
        if (rival && rival->is_own >= claim->is_own && (rival->is_own > claim->is_own || closeness(other, rival) > closeness(own, claim) + (claim->is_whole ? 8 : 1)))
            return true;
    }
    return false;
}

void kb_quoted_judge(kb_ranking ranking, const kb_query_line *line) {
    for (size_t i = 0; i < ranking.count; i++)
        bind_by_siblings(ranking, held_claim(&ranking.items[i], line));
    size_t count = 0;
    for (kb_ranked *own = ranking.items; own != ranking.items + ranking.count; own++) {
        kb_claim *claim = held_claim(own, line);
        if (claim && is_outdone(ranking, own, claim))
            claim->refusal = KB_STR("another entry is about this very failure"), claim->against = 1;
        else
            count += claim != NULL;
    }
    if (count > MAX_CAUSES && !line->is_cause && line != ranking.items->pair.line)
        return;
    for (kb_ranked *own = ranking.items; own != ranking.items + ranking.count; own++) {
        const kb_claim *claim = held_claim(own, line);
        bool is_symptom = count > MAX_CAUSES;
        if (!claim || own->relation == KB_RELATION_QUOTES || (is_symptom && own->relation != KB_RELATION_NONE))
            continue;
        own->relation = is_symptom ? KB_RELATION_SYMPTOM : KB_RELATION_QUOTES;
        own->claim = claim;
        own->quoted_by = count;
    }
}
