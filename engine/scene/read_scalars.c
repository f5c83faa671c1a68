// Single values, and what to say when they are wrong.
#include "scene/read.h"

#include "core/error.h"

#include <math.h>
#include <stdio.h>

#define REFUSE(reader, value, ...)                                                                                     \
    HS_FAIL((reader)->error, HS_ERROR_INVALID, reader_source(reader, (value)->at), __VA_ARGS__)

hs_status hs_read_mismatch(const hs_reader *reader, const hs_value *value, const char *what, const char *expected) {
    if (hs_value_is_blank(value))
        return REFUSE(reader, value, "%s has no value; it takes %s", what, expected);
    if (value->kind != HS_VALUE_SCALAR)
        return REFUSE(reader, value, "%s takes %s, not a %s", what, expected,
                      value->kind == HS_VALUE_LIST ? "list" : "map");
    return REFUSE(reader, value, "%s takes %s, not \"%.80s\"", what, expected, value->text);
}

hs_status hs_read_unknown_key(const hs_reader *reader, const hs_value *entry, const char *owner,
                              const hs_suggestion *suggestion) {
    const hs_source source = reader_source(reader, entry->key_at);
    double number;
    if (hs_value_is_blank(entry) && hs_parse_number(entry->key, &number))
        return HS_FAIL(reader->error, HS_ERROR_INVALID, source,
                       "a stray %s in %s; write decimals with a point, because a comma ends the value", entry->key,
                       owner);
    if (hs_value_is_blank(entry) && strchr(entry->key, ':'))
        return HS_FAIL(reader->error, HS_ERROR_INVALID, source, "\"%.80s\" needs a space after its colon", entry->key);
    if (suggestion->best)
        return HS_FAIL(reader->error, HS_ERROR_INVALID, source, "unknown key \"%.80s\" in %s; did you mean \"%s\"?",
                       entry->key, owner, suggestion->best);
    return HS_FAIL(reader->error, HS_ERROR_INVALID, source, "unknown key \"%.80s\" in %s", entry->key, owner);
}

hs_status hs_read_switch(const hs_reader *reader, const hs_value *value, const char *what, bool *out) {
    static const char *const words[] = {"false", "true", "no", "yes", "off", "on", "n", "y", "0", "1"};
    for (size_t i = 0; value->kind == HS_VALUE_SCALAR && value->text[0] != '-' && i < HS_COUNT(words); i++) {
        if (hs_same_word(value->text, words[i])) {
            *out = i % 2 == 1;
            return HS_OK;
        }
    }
    return hs_read_mismatch(reader, value, what, "true or false");
}

static bool names_no_number(const char *text) {
    text += *text == '+' || *text == '-';
    text += *text == '.';
    return hs_same_word(text, "inf") || hs_same_word(text, "infinity") || hs_same_word(text, "nan");
}

hs_status hs_read_number(const hs_reader *reader, const hs_value *value, const char *what, hs_range range,
                         double *out) {
    const char *text = value->kind == HS_VALUE_SCALAR ? value->text : "";
    if (names_no_number(text))
        *out = (double)NAN;
    else if (!hs_parse_number(text, out))
        return hs_read_mismatch(reader, value, what,
                                strchr(text, ',') ? "a number with a decimal point and no comma" : "a number");
    const char *fault = hs_range_fault(range, *out);
    return fault ? REFUSE(reader, value, "%s must be %s, not %.80s", what, fault, text) : HS_OK;
}

hs_status hs_read_int(const hs_reader *reader, const hs_value *value, const char *what, hs_range range, int *out) {
    double number;
    HS_TRY(hs_read_number(reader, value, what, range, &number));
    *out = (int)number;
    return number == floor(number) ? HS_OK : hs_read_mismatch(reader, value, what, "a whole number");
}

hs_status hs_read_choice(const hs_reader *reader, const hs_value *value, const char *what, const char *const *words,
                         int *out) {
    const char *text = value->kind == HS_VALUE_SCALAR ? value->text : "";
    for (*out = 0; words[*out]; ++*out)
        if (words[*out][0] && hs_same_word(text, words[*out]))
            return HS_OK;
    char list[256] = "";
    hs_suggestion suggestion = {.word = text};
    for (size_t i = 0, used = 0; words[i] && used < sizeof list; i++) {
        const char *joint = used == 0 ? "" : words[i + 1] ? ", " : " or ";
        used += (size_t)snprintf(list + used, sizeof list - used, "%s%s", joint, words[i][0] ? words[i] : "a number");
        hs_suggestion_consider(&suggestion, words[i]);
    }
    if (text[0] && suggestion.best && suggestion.best[0])
        return REFUSE(reader, value, "%s takes %s, not \"%.80s\"; did you mean \"%s\"?", what, list, text,
                      suggestion.best);
    return hs_read_mismatch(reader, value, what, list);
}

static uint8_t hex_pair(const char *digits) {
    unsigned pair = 0;
    for (int i = 0; i < 2; i++)
        pair = pair * 16 + (unsigned)(digits[i] <= '9' ? digits[i] - '0' : (digits[i] | 0x20) - 'a' + 10);
    return (uint8_t)pair;
}

hs_status hs_read_color(const hs_reader *reader, const hs_value *value, const char *what, hs_color *out) {
    if (hs_value_is_blank(value))
        return REFUSE(reader, value, "%s has no value; YAML reads an unquoted # as a comment, so quote it: \"#3b82f6\"",
                      what);
    const char *text = value->kind == HS_VALUE_SCALAR ? value->text : "";
    const size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 6 && digits != 8) || text[digits + 1])
        return hs_read_mismatch(reader, value, what, "\"#rrggbb\" or \"#rrggbbaa\"");
    *out =
        (hs_color){hex_pair(text + 1), hex_pair(text + 3), hex_pair(text + 5), digits == 8 ? hex_pair(text + 7) : 255};
    return HS_OK;
}

hs_status hs_read_text(const hs_reader *reader, const hs_value *value, const char *what, const char **out) {
    *out = "";
    if (value->kind != HS_VALUE_SCALAR || hs_value_is_blank(value))
        return hs_read_mismatch(reader, value, what, "text (in quotes if it starts with #, [ or {)");
    *out = value->text;
    return HS_OK;
}

// "0,5" with no space is most likely one number with a decimal comma.
static const hs_value *find_decimal_comma(const hs_value *list) {
    for (uint32_t i = 0; i + 1 < list->count; i++) {
        const hs_value *whole = &list->items[i], *fraction = whole + 1;
        if (whole->kind == HS_VALUE_SCALAR && fraction->kind == HS_VALUE_SCALAR &&
            whole->at.line == fraction->at.line &&
            (size_t)whole->at.column + strlen(whole->text) + 1 == (size_t)fraction->at.column &&
            !strchr(whole->text, '.') && !strpbrk(fraction->text, ".-"))
            return whole;
    }
    return NULL;
}

hs_status hs_read_list(const hs_reader *reader, const hs_value *value, const char *what, uint32_t count,
                       const char *of_what) {
    if (value->kind == HS_VALUE_LIST && value->count == count)
        return HS_OK;
    char expected[64];
    snprintf(expected, sizeof expected, "a list of %u %s", (unsigned)count, of_what);
    if (value->kind != HS_VALUE_LIST)
        return hs_read_mismatch(reader, value, what, expected);
    const hs_value *comma = value->count > count ? find_decimal_comma(value) : NULL;
    if (comma)
        return REFUSE(reader, comma,
                      "%s takes %s, but this has %u; if %.20s,%.20s has a decimal comma, write %.20s.%.20s", what,
                      expected, (unsigned)value->count, comma[0].text, comma[1].text, comma[0].text, comma[1].text);
    return REFUSE(reader, value, "%s takes %s, but this has %u", what, expected, (unsigned)value->count);
}
