/* From samples to a mean and its error. */
#include <math.h>
#include <stdlib.h>

#include "bench/measure/benchmark.h"

static int compare_samples(const void *left, const void *right) {
    double a = *(const double *)left, b = *(const double *)right;
    return (a > b) - (a < b);
}

static double quantile(const Timing *timing, double share) {
    double position = share * (timing->samples.count - 1), below = floor(position);
    const double *samples = timing->samples.items;
    return samples[(size_t)below] +
           (position - below) * (samples[(size_t)ceil(position)] - samples[(size_t)below]);
}

/* Student's t for a two-sided 99.9% interval. Past the table, its last entry errs on the wide side.
 */
static double student_t(uint32_t degrees_of_freedom) {
    static const double table[] = {636.619, 31.599, 12.924, 8.610, 6.869, 5.959, 5.408,
                                   5.041,   4.781,  4.587,  4.437, 4.318, 4.221, 4.140};
    return table[(degrees_of_freedom < COUNT_OF(table) ? degrees_of_freedom : COUNT_OF(table)) - 1];
}

void benchmark_summarize(Timing *timing) {
    double *samples = timing->samples.items, sum = 0, squares = 0;
    qsort(samples, timing->samples.count, sizeof *samples, compare_samples);
    /* Tukey's upper fence. Other work on the machine only ever adds time. */
    double fence = 2.5 * quantile(timing, 0.75) - 1.5 * quantile(timing, 0.25);
    while (timing->samples.count > 1 && VECTOR_LAST(&timing->samples) > fence)
        timing->samples.count--;
    uint32_t count = timing->samples.count;
    for (uint32_t i = 0; i < count; i++) sum += samples[i];
    timing->mean = sum / count;
    timing->median = quantile(timing, 0.5);
    if (count < 2) return;
    for (uint32_t i = 0; i < count; i++)
        squares += (samples[i] - timing->mean) * (samples[i] - timing->mean);
    timing->deviation = sqrt(squares / (count - 1));
    timing->error = student_t(count - 1) * timing->deviation / sqrt(count);
}
