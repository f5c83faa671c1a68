// Comparing words as people type them.
#include "core/text.h"

#include <string.h>

enum { LONGEST_WORD = 63 };

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool hs_same_word(const char *a, const char *b) {
    for (;; a++, b++) {
        while (*a == '_' || *a == '-')
            a++;
        while (*b == '_' || *b == '-')
            b++;
        if (lower(*a) != lower(*b))
            return false;
        if (!*a)
            return true;
    }
}

bool hs_ends_with(const char *string, const char *ending) {
    const size_t length = strlen(string), ending_length = strlen(ending);
    if (length < ending_length)
        return false;
    for (size_t i = 0; i < ending_length; i++)
        if (lower(string[length - ending_length + i]) != lower(ending[i]))
            return false;
    return true;
}

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

// Insertions, deletions, replacements and swaps of neighbours each count one.
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint8_t cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i > 0 && j > 0) {
                const size_t replaced = cost[i - 1][j - 1] + (size_t)(lower(a[i - 1]) != lower(b[j - 1]));
                best = least(replaced, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            }
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1U);
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

void hs_suggestion_consider(hs_suggestion *suggestion, const char *candidate) {
    const size_t length = strlen(suggestion->word), candidate_length = strlen(candidate);
    if (length > LONGEST_WORD || candidate_length > LONGEST_WORD)
        return;
    const size_t distance = edit_distance(suggestion->word, length, candidate, candidate_length);
    const bool contained = least(length, candidate_length) >= 3 &&
                           (strstr(candidate, suggestion->word) || strstr(suggestion->word, candidate));
    const bool near = distance <= 1 + length / 4 || contained;
    if (near && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = candidate;
        suggestion->distance = distance;
    }
}
