#include "fuzz/exercise.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise(try_to_load("fuzz.yaml", data, size));
    return 0;
}
