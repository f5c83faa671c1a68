// Turning a written scene into JSON. What YAML has on one line stays on one, and the rest is indented.
#include "formats/json.h"

#include "core/yaml.h"

#include <string.h>

enum { INDENT = 2 };

static const char *after_digits(const char *at) {
    return at + strspn(at, "0123456789");
}

// JSON is stricter than YAML: +1, .5, 1. and 01 are no numbers to it.
static bool is_json_number(const char *at) {
    at += *at == '-';
    const char *end = after_digits(at);
    if (end == at || (at[0] == '0' && end > at + 1))
        return false;
    if (*end == '.') {
        at = end + 1;
        end = after_digits(at);
    }
    if (end > at && (*end == 'e' || *end == 'E')) {
        at = end + 1 + (end[1] == '+' || end[1] == '-');
        end = after_digits(at);
    }
    return end > at && !*end;
}

static void write_scalar(const yaml_event_t *event, bool is_key, hs_text *out) {
    const char *text = (const char *)event->data.scalar.value;
    const bool may_be_typed = !is_key && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE;
    if (may_be_typed && (!text[0] || hs_value_is_null(&(hs_value){.text = text})))
        hs_text_add(out, "null");
    else if (may_be_typed && (is_json_number(text) || strcmp(text, "true") == 0 || strcmp(text, "false") == 0))
        hs_text_add(out, text);
    else
        hs_text_quote(out, text);
}

static hs_status write_value(hs_yaml *yaml, int depth, hs_text *out);

static hs_status write_collection(hs_yaml *yaml, int depth, hs_text *out) {
    const yaml_event_t *event = &yaml->event;
    const bool is_map = event->type == YAML_MAPPING_START_EVENT;
    const bool on_one_line = is_map ? event->data.mapping_start.style == YAML_FLOW_MAPPING_STYLE
                                    : event->data.sequence_start.style == YAML_FLOW_SEQUENCE_STYLE;
    hs_text_add(out, is_map ? "{" : "[");
    HS_TRY(hs_yaml_next(yaml));
    for (bool first = true; event->type != YAML_MAPPING_END_EVENT && event->type != YAML_SEQUENCE_END_EVENT;
         first = false) {
        if (!on_one_line)
            hs_text_printf(out, "%s\n%*s", first ? "" : ",", (depth + 1) * INDENT, "");
        else if (!first)
            hs_text_add(out, ", ");
        if (is_map) {
            write_scalar(event, true, out);
            hs_text_add(out, ": ");
            HS_TRY(hs_yaml_next(yaml));
        }
        HS_TRY(write_value(yaml, depth + 1, out));
    }
    if (!on_one_line)
        hs_text_printf(out, "\n%*s", depth * INDENT, "");
    hs_text_add(out, is_map ? "}" : "]");
    return HS_OK;
}

static hs_status write_value(hs_yaml *yaml, int depth, hs_text *out) {
    if (yaml->event.type == YAML_SCALAR_EVENT)
        write_scalar(&yaml->event, false, out);
    else
        HS_TRY(write_collection(yaml, depth, out));
    return out->length > HS_MAX_FILE_BYTES ? HS_ERROR_LIMIT : hs_yaml_next(yaml);
}

hs_status hs_yaml_to_json(const hs_text *yaml, hs_text *out) {
    hs_arena arena = {.allocator = yaml->allocator};
    hs_yaml reader;
    hs_status status = hs_yaml_open(&reader, (hs_input){"", hs_text_chars(yaml), yaml->length}, &arena, NULL);
    if (status == HS_OK)
        status = write_value(&reader, 0, out);
    hs_text_add(out, "\n");
    hs_yaml_close(&reader);
    hs_arena_free(&arena);
    return status == HS_OK ? hs_text_status(out) : status;
}
