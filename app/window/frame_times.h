// How long frames take, as a histogram, so that it does not grow however long the window is open.
#ifndef APP_WINDOW_FRAME_TIMES_H
#define APP_WINDOW_FRAME_TIMES_H

#include <stdint.h>

enum { BINS_PER_MILLISECOND = 10, FRAME_TIME_BINS = 1000 * BINS_PER_MILLISECOND };

typedef struct frame_times {
    uint64_t count;
    uint32_t bins[FRAME_TIME_BINS]; // the last also holds all that are slower
} frame_times;

void add_frame_time(frame_times *times, double seconds);
void print_frame_times(const frame_times *times, const char *renderer);

#endif
