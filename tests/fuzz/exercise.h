// What every fuzz target does with whatever it managed to load.
#ifndef TESTS_FUZZ_EXERCISE_H
#define TESTS_FUZZ_EXERCISE_H

#include <hitscope/hitscope.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Loads with a small budget of memory, so that a file that asks for a million nodes is an error and not a time-out.
hs_load_options frugal_options(void);
// Null if the bytes are refused, which must be with a message.
hs_world *try_to_load(const char *name, const uint8_t *data, size_t size);
// Lays out, steps, picks, explains, draws, audits and writes the world, and destroys it.
void exercise(hs_world *world);

#endif
