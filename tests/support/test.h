// cmocka, and the assertions that it lacks. Every test includes this first.
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <hitscope/hitscope.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

// Defines a test and signs it up, so that none can be left off a list. The program's argument is a pattern of names.
#define TEST(name)                                                                                                     \
    static void name(void **state);                                                                                    \
    __attribute__((constructor)) static void sign_up_##name(void) {                                                    \
        sign_up(__FILE__, __LINE__, (struct CMUnitTest)cmocka_unit_test(name));                                        \
    }                                                                                                                  \
    static void name(void **state __attribute__((unused)))

void sign_up(const char *file, int line, struct CMUnitTest test);

// Unlike cmocka's own, these two fail on NaN and on null.
#define assert_near(actual, expected, tolerance) check_near(actual, expected, tolerance, #actual, __FILE__, __LINE__)
#define assert_contains(text, part) check_contains(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) check_contains(text, part, false, __FILE__, __LINE__)
#define assert_status(call, expected) assert_string_equal(hs_status_name(call), hs_status_name(expected))
#define assert_ok(call) assert_status(call, HS_OK)

void check_near(double actual, double expected, double tolerance, const char *what, const char *file, int line);
void check_contains(const char *text, const char *part, bool wanted, const char *file, int line);

// These strings last until the program ends.
const char *format(const char *pattern, ...) __attribute__((format(printf, 1, 2)));
const char *keep_text(hs_text *text);

size_t count_occurrences(const char *text, const char *part);

// The same numbers from the same seed, on every machine.
uint32_t random_below(uint64_t *seed, uint32_t limit);
float random_between(uint64_t *seed, float low, float high);

#endif
