#include "window/frame_times.h"

#include <math.h>
#include <stdio.h>

void add_frame_time(frame_times *times, double seconds) {
    times->bins[lround(fmin(seconds * 1000 * BINS_PER_MILLISECOND, FRAME_TIME_BINS - 1))]++;
    times->count++;
}

static double percentile(const frame_times *times, unsigned percent) {
    size_t bin = 0;
    for (uint64_t seen = times->bins[0]; seen * 100 < times->count * percent;)
        seen += times->bins[++bin];
    return (double)bin / BINS_PER_MILLISECOND;
}

void print_frame_times(const frame_times *times, const char *renderer) {
    fprintf(stderr, "hitscope: %llu frames, median %.1f ms, 95th percentile %.1f ms, on %s\n",
            (unsigned long long)times->count, percentile(times, 50), percentile(times, 95), renderer);
}
