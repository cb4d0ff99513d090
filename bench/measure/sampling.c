#include "bench/measure/sampling.h"

enum { FEWEST_SAMPLES = 3 };

typedef struct Schedule {
    uint64_t iteration, budget; /* in nanoseconds */
    uint32_t warm_ups, samples;
} Schedule;

static const Schedule schedules[] = {
    [JOB_DEFAULT] = {20 * MILLISECOND, 500 * MILLISECOND, 4, 15},
    [JOB_SHORT] = {2 * MILLISECOND, 60 * MILLISECOND, 2, 7},
    [JOB_DRY] = {0, 0, 0, 1},
};

/* The pilot: how many calls fill an iteration. It goes on long enough for the code to be optimized.
 */
static uint64_t find_call_count(Sampler sampler, const Schedule *schedule) {
    uint64_t calls = 1;
    sampler.repeat(sampler.context, false, 1);
    for (int long_runs = 0; long_runs < 2;) {
        uint64_t time = sampler.repeat(sampler.context, false, calls);
        if (time >= schedule->budget) break;
        if (time >= schedule->iteration) long_runs++;
        else
            calls = time < schedule->iteration / 4 ? calls * 2
                                                   : calls * 9 / 8 * schedule->iteration / time + 1;
    }
    return calls;
}

void sampler_run(Arena *arena, Sampler sampler, Timing *timing) {
    const Schedule *schedule = &schedules[sampler.job];
    uint64_t calls = find_call_count(sampler, schedule), spent = 0, overhead = UINT64_MAX;
    for (uint32_t i = 0; i < schedule->warm_ups && spent < schedule->budget / 4; i++)
        spent += sampler.repeat(sampler.context, false, calls);
    for (int i = 0; i <= FEWEST_SAMPLES; i++) {
        uint64_t time = sampler.repeat(sampler.context, true, calls);
        if (time < overhead) overhead = time;
    }
    for (uint32_t i = 0; i < schedule->samples && (i < FEWEST_SAMPLES || spent < schedule->budget);
         i++) {
        uint64_t time = sampler.repeat(sampler.context, false, calls);
        double own = time > overhead ? (double)(time - overhead) : 0;
        VECTOR_PUSH(arena, &timing->samples, own / (double)calls / sampler.operations_per_call);
        spent += time;
    }
    benchmark_summarize(timing);
}
