#include "match/align.h"

/* Scores are whole numbers, so that every platform breaks ties alike. A run counts for more than the same
 * words scattered, and a lone "the" or a lone number is not worth a gap. */
enum { POINTS_PER_MASS = 20, SLOT_POINTS = 7, RUN_START_COST = 6 };

static int points_of(const kb_unit *a, const kb_unit *b) {
    if (a->key != b->key || a->sort == KB_UNIT_BLANK || b->sort == KB_UNIT_BLANK)
        return 0;
    if (a->sort == KB_UNIT_NUMBER)
        return 1;
    return kb_unit_is_slot(a) ? SLOT_POINTS : (int)(a->mass * POINTS_PER_MASS) + 2;
}

typedef struct {
    int16_t best[KB_MAX_UNITS + 1][KB_MAX_UNITS + 1];   /* of the units from [i] and [j] on */
    int16_t paired[KB_MAX_UNITS + 1][KB_MAX_UNITS + 1]; /* the same if those two are a pair; else 0 */
} scores;

static int larger(int a, int b) {
    return a > b ? a : b;
}

static void fill(scores *table, const kb_signature *message, const kb_signature *line) {
    for (size_t i = message->count + 1; i-- > 0;) {
        for (size_t j = line->count + 1; j-- > 0;) {
            table->best[i][j] = table->paired[i][j] = 0;
            if (i == message->count || j == line->count)
                continue;
            int points = points_of(&message->units[i], &line->units[j]);
            if (points > 0)
                table->paired[i][j] =
                    (int16_t)(points + larger(table->best[i + 1][j + 1], table->paired[i + 1][j + 1]));
            table->best[i][j] = (int16_t)larger(table->paired[i][j] - RUN_START_COST,
                                                larger(table->best[i + 1][j], table->best[i][j + 1]));
        }
    }
}

void kb_line_up(const kb_signature *message, const kb_signature *line, kb_lineup *alignment) {
    scores table;
    fill(&table, message, line);
    alignment->count = 0;
    bool is_in_run = false;
    for (size_t i = 0, j = 0; i < message->count && j < line->count;) {
        int paired = table.paired[i][j];
        is_in_run = paired > 0 && paired - (is_in_run ? 0 : RUN_START_COST) >= table.best[i][j];
        if (is_in_run) {
            alignment->in_message[alignment->count] = (uint8_t)i++;
            alignment->in_line[alignment->count++] = (uint8_t)j++;
        } else if (table.best[i][j + 1] >= table.best[i + 1][j]) {
            j++;
        } else {
            i++;
        }
    }
}
