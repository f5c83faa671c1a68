#include "core/value.h"

#include <string.h>

const hs_value *hs_value_find(const hs_value *map, const char *key) {
    if (map && map->kind == HS_VALUE_MAP)
        for (uint32_t i = 0; i < map->count; i++)
            if (hs_same_word(map->items[i].key, key))
                return &map->items[i];
    return NULL;
}

bool hs_value_is_blank(const hs_value *value) {
    return value->kind == HS_VALUE_SCALAR && !value->quoted && !value->text[0];
}

bool hs_value_is_null(const hs_value *value) {
    return value->kind == HS_VALUE_SCALAR && !value->quoted &&
           (hs_same_word(value->text, "null") || strcmp(value->text, "~") == 0);
}

static bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static bool is_plain(const char *string) {
    for (const char *at = string; *at; at++)
        if (!is_letter(*at) && !strchr("0123456789 _-+./()", *at))
            return false;
    const size_t length = strlen(string);
    return length > 0 && string[0] != ' ' && string[length - 1] != ' ';
}

// Other YAML readers would take these for switches or for nothing.
static bool is_keyword(const char *string) {
    static const char *const keywords[] = {"null", "true", "false", "yes", "no", "on", "off", "y", "n"};
    for (size_t i = 0; i < HS_COUNT(keywords); i++)
        if (hs_same_word(string, keywords[i]))
            return true;
    return false;
}

void hs_write_scalar(hs_text *out, const char *string) {
    if (is_letter(string[0]) && is_plain(string) && !is_keyword(string))
        hs_text_add(out, string);
    else
        hs_text_quote(out, string);
}

static void write_as_read(hs_text *out, const hs_value *scalar) {
    const char *text = scalar->text;
    const bool looks_like_item = text[0] == '-' && (text[1] == ' ' || !text[1]);
    if (!scalar->quoted && (!text[0] || hs_value_is_null(scalar) || (is_plain(text) && !looks_like_item)))
        hs_text_add(out, text);
    else
        hs_write_scalar(out, text);
}

void hs_value_write(hs_text *out, const hs_value *value) {
    if (value->kind == HS_VALUE_SCALAR) {
        write_as_read(out, value);
        return;
    }
    const bool is_map = value->kind == HS_VALUE_MAP;
    hs_text_add(out, is_map ? "{" : "[");
    for (uint32_t i = 0; i < value->count && !out->failed; i++) {
        if (i > 0)
            hs_text_add(out, ", ");
        if (is_map) {
            hs_write_scalar(out, value->items[i].key);
            hs_text_add(out, ": ");
        }
        hs_value_write(out, &value->items[i]);
    }
    hs_text_add(out, is_map ? "}" : "]");
}
