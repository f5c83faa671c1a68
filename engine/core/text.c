#include "core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *hs_text_chars(const hs_text *text) {
    return text->chars ? text->chars : "";
}

void hs_text_cut(hs_text *text, size_t length) {
    if (length < text->length) {
        text->length = length;
        text->chars[length] = '\0';
    }
}

void hs_text_clear(hs_text *text) {
    hs_text_cut(text, 0);
    text->failed = false;
}

void hs_text_adopt(hs_text *text, const hs_allocator *allocator) {
    if (!text->chars && !text->allocator.resize)
        text->allocator = *allocator;
}

static bool make_room(hs_text *text, size_t more) {
    if (text->failed)
        return false;
    if (text->chars && more < text->capacity - text->length)
        return true;
    const size_t capacity = text->length + text->length / 2 + more + 64;
    char *chars = hs_reallocate(&text->allocator, text->chars, text->capacity, capacity);
    if (!chars) {
        text->failed = true;
        return false;
    }
    text->chars = chars;
    text->capacity = capacity;
    return true;
}

void hs_text_append(hs_text *text, const char *chars, size_t length) {
    if (!make_room(text, length))
        return;
    memcpy(text->chars + text->length, chars, length);
    text->length += length;
    text->chars[text->length] = '\0';
}

void hs_text_add(hs_text *text, const char *string) {
    hs_text_append(text, string, strlen(string));
}

void hs_text_printf(hs_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !make_room(text, (size_t)length))
        return;
    va_start(arguments, format);
    vsnprintf(text->chars + text->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    text->length += (size_t)length;
}

void hs_text_number(hs_text *text, float number) {
    hs_text_add(text, hs_number_digits(number).chars);
}

// The length of the well-formed character at `bytes`, or 0.
static size_t decode_utf8(const uint8_t *bytes, uint32_t *code) {
    static const uint32_t lowest[] = {0, 0, 0x80, 0x800, 0x10000};
    const size_t length = bytes[0] < 0x80 ? 1 : bytes[0] < 0xc0 ? 0 : bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
    *code = length == 1 ? bytes[0] : bytes[0] & (0xffU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        *code = *code << 6 | (bytes[i] & 0x3fU);
    }
    const bool surrogate = *code >= 0xd800 && *code < 0xe000;
    return *code < lowest[length] || *code > 0x10ffff || surrogate ? 0 : length;
}

static bool needs_escape(uint32_t code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    return control || code == 0x2028 || code == 0x2029 || code == 0xfeff || code == 0xfffe || code == 0xffff;
}

void hs_text_quote(hs_text *text, const char *string) {
    hs_text_add(text, "\"");
    while (*string) {
        uint32_t code;
        const size_t length = decode_utf8((const uint8_t *)string, &code);
        if (length == 0)
            hs_text_add(text, "\\ufffd");
        else if (code == '"' || code == '\\')
            hs_text_printf(text, "\\%c", *string);
        else if (code == '\n')
            hs_text_add(text, "\\n");
        else if (needs_escape(code))
            hs_text_printf(text, "\\u%04x", (unsigned)code);
        else
            hs_text_append(text, string, length);
        string += length ? length : 1;
    }
    hs_text_add(text, "\"");
}

void hs_text_free(hs_text *text) {
    hs_free(&text->allocator, text->chars, text->capacity);
    *text = (hs_text){.allocator = text->allocator};
}
