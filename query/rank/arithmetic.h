/* Logarithms from the four basic operations and square roots. Those are exact to the bit everywhere; a C
 * library's log() and exp() are not, and the browser must rank as the command does. */
#ifndef KB_RANK_ARITHMETIC_H
#define KB_RANK_ARITHMETIC_H

#include <math.h>

static inline double kb_min(double a, double b) {
    return a < b ? a : b;
}

static inline double kb_max(double a, double b) {
    return a > b ? a : b;
}

/* 0 for an empty whole. */
static inline double kb_share(double part, double whole) {
    return whole > 0 ? kb_min(part / whole, 1) : 0;
}

/* Rises from 0 towards 1, and is a half at `half`. */
static inline double kb_saturate(double amount, double half) {
    return amount / (amount + half);
}

/* For x > 0; within 0.0001. */
static inline double kb_log2(double x) {
    int exponent = 0;
    double fraction = frexp(x, &exponent);
    double z = (fraction - 1) / (fraction + 1);
    double square = z * z;
    return exponent + 2.8853900817779268 * z * (1 + square * (1.0 / 3 + square * (1.0 / 5 + square / 7)));
}

/* The probability with these log-odds. */
static inline double kb_logistic(double log_odds) {
    double power = 1 - kb_max(kb_min(log_odds, 30), -30) / 65536;
    for (int squarings = 0; squarings < 16; squarings++)
        power *= power;
    return 1 / (1 + power);
}

#endif
