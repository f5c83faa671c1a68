#include "fuzz/exercise.h"

// The file stands in the tests' own Unity project, so that its GUIDs find prefabs and sprites.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    exercise(try_to_load("tests/data/unity/Assets/Fuzz.unity", data, size));
    return 0;
}
