#include "support/test.h"

typedef struct kept {
    struct kept *next;
    char chars[];
} kept;

// Reachable from here, so LeakSanitizer leaves them alone.
static kept *all_kept;

static char *keep(size_t length) {
    kept *block = calloc(1, sizeof *block + length + 1);
    if (!block)
        abort();
    block->next = all_kept;
    all_kept = block;
    return block->chars;
}

const char *format(const char *pattern, ...) {
    va_list arguments;
    va_start(arguments, pattern);
    const size_t length = (size_t)vsnprintf(NULL, 0, pattern, arguments);
    va_end(arguments);
    char *chars = keep(length);
    va_start(arguments, pattern);
    vsnprintf(chars, length + 1, pattern, arguments);
    va_end(arguments);
    return chars;
}

const char *keep_text(hs_text *text) {
    assert_false(text->failed);
    const char *chars = memcpy(keep(text->length), hs_text_chars(text), text->length);
    hs_text_free(text);
    return chars;
}

void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line) {
    if (fabs(actual - expected) <= tolerance)
        return;
    print_error("%s is %.9g, not %.9g within %g\n", what, actual, expected, tolerance);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "%s \"%s\" in:\n%.4000s\n", wanted ? "Expected" : "Did not expect", part, text ? text : "(null)");
    _fail(file, line);
}

size_t count_occurrences(const char *text, const char *part) {
    size_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + strlen(part), part))
        count++;
    return count;
}

uint32_t random_below(uint64_t *seed, uint32_t limit) {
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*seed >> 32) * limit >> 32);
}

float random_between(uint64_t *seed, float low, float high) {
    return low + (high - low) * (float)random_below(seed, 1U << 24) / (float)(1U << 24);
}
