// Numbers to and from text, with a decimal point whatever the locale.
#include "core/text.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 19, EXACT_POWERS = 22, FLOAT_DIGITS = 9, HUGE_EXPONENT = 100000 };

typedef struct decimal {
    uint64_t digits;
    int kept;
    long exponent;
} decimal;

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static const char *read_digits(const char *at, decimal *number, bool fraction) {
    for (; is_digit(*at); at++) {
        if (number->kept < MOST_DIGITS) {
            number->digits = number->digits * 10 + (uint64_t)(*at - '0');
            number->kept += number->digits > 0;
            number->exponent -= fraction;
        } else {
            number->exponent += !fraction;
        }
    }
    return at;
}

static const char *read_exponent(const char *at, decimal *number) {
    const bool negative = *at == '-';
    at += *at == '-' || *at == '+';
    if (!is_digit(*at))
        return NULL;
    long exponent = 0;
    for (; is_digit(*at); at++)
        exponent = exponent < HUGE_EXPONENT ? exponent * 10 + (*at - '0') : exponent;
    number->exponent += negative ? -exponent : exponent;
    return at;
}

static double to_double(decimal number) {
    if (number.digits < (1ULL << 53) && labs(number.exponent) <= EXACT_POWERS) {
        double power = 1;
        for (long i = labs(number.exponent); i > 0; i--)
            power *= 10;
        return number.exponent < 0 ? (double)number.digits / power : (double)number.digits * power;
    }
    // With no point in it, strtod reads this alike in every locale.
    char chars[64];
    snprintf(chars, sizeof chars, "%llue%ld", (unsigned long long)number.digits, number.exponent);
    return strtod(chars, NULL);
}

bool hs_parse_number(const char *string, double *out) {
    const bool negative = *string == '-';
    const char *at = string + (*string == '-' || *string == '+');
    if (!is_digit(at[0]) && !(at[0] == '.' && is_digit(at[1])))
        return false;
    decimal number = {0};
    at = read_digits(at, &number, false);
    if (*at == '.')
        at = read_digits(at + 1, &number, true);
    if (*at == 'e' || *at == 'E')
        at = read_exponent(at + 1, &number);
    if (!at || *at)
        return false;
    *out = negative ? -to_double(number) : to_double(number);
    return true;
}

static hs_digits print_digits(float number, int precision) {
    char printed[sizeof(hs_digits)];
    snprintf(printed, sizeof printed, "%.*g", precision, (double)number);
    hs_digits digits = {0};
    size_t length = 0;
    for (const char *at = printed; *at; at++) {
        if (is_digit(*at) || *at == '-' || *at == '+' || *at == 'e')
            digits.chars[length++] = *at;
        else if (length > 0 && digits.chars[length - 1] != '.') // the locale's separator may be several bytes
            digits.chars[length++] = '.';
    }
    return digits;
}

hs_digits hs_number_digits(float number) {
    hs_digits digits = {0};
    if (!isfinite(number)) {
        snprintf(digits.chars, sizeof digits.chars, "%s", isnan(number) ? ".nan" : number > 0 ? ".inf" : "-.inf");
        return digits;
    }
    if (fabsf(number) <= (float)HS_MAX_MAGNITUDE && number == truncf(number)) {
        snprintf(digits.chars, sizeof digits.chars, "%ld", (long)number);
        return digits;
    }
    for (int precision = 6; precision <= FLOAT_DIGITS; precision++) {
        double read;
        digits = print_digits(number, precision);
        if (hs_parse_number(digits.chars, &read) && (float)read == number)
            break;
    }
    return digits;
}
