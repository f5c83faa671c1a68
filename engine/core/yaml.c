#include "core/yaml.h"

#include "core/error.h"

#include <string.h>

enum {
    DEEPEST = 2 * HS_MAX_NESTING + 32, // each node is a map inside a list
    MOST_KEYS = 256,
    MOST_VALUES = 10000000,
    VALUE_WEIGHT = 4,
};

static hs_source source_at(const hs_yaml *yaml, hs_position at) {
    return (hs_source){yaml->input.name, at.line, at.column};
}

static hs_position position_of(const hs_yaml *yaml, yaml_mark_t mark) {
    return (hs_position){yaml->first_line + (int)mark.line, (int)mark.column + 1};
}

hs_position hs_yaml_position(const hs_yaml *yaml) {
    return position_of(yaml, yaml->event.start_mark);
}

static hs_source here(const hs_yaml *yaml) {
    return source_at(yaml, hs_yaml_position(yaml));
}

static hs_status report_syntax(const hs_yaml *yaml) {
    const yaml_parser_t *parser = &yaml->parser;
    if (yaml->read_status != HS_OK)
        return yaml->read_status;
    if (parser->error == YAML_MEMORY_ERROR)
        return HS_ERROR_MEMORY;
    if (parser->error == YAML_READER_ERROR)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, source_at(yaml, position_of(yaml, parser->mark)),
                       "this is not UTF-8 or UTF-16 text: %s", parser->problem);
    const hs_source source = source_at(yaml, position_of(yaml, parser->problem_mark));
    if (parser->context && parser->context_mark.line != parser->problem_mark.line)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, source, "%s %s that starts on line %d", parser->problem,
                       parser->context, position_of(yaml, parser->context_mark).line);
    return HS_FAIL(yaml->error, HS_ERROR_INVALID, source, "%s", parser->problem);
}

hs_status hs_yaml_next(hs_yaml *yaml) {
    yaml_event_delete(&yaml->event);
    if (!yaml_parser_parse(&yaml->parser, &yaml->event))
        return report_syntax(yaml);
    const yaml_event_type_t type = yaml->event.type;
    yaml->depth += type == YAML_MAPPING_START_EVENT || type == YAML_SEQUENCE_START_EVENT;
    yaml->depth -= type == YAML_MAPPING_END_EVENT || type == YAML_SEQUENCE_END_EVENT;
    if (yaml->depth > DEEPEST)
        return HS_FAIL(yaml->error, HS_ERROR_LIMIT, here(yaml), "nested deeper than the limit of %d nodes",
                       HS_MAX_NESTING);
    return HS_OK;
}

static int read_more(void *user, unsigned char *buffer, size_t size, size_t *count) {
    hs_yaml *yaml = user;
    yaml->read_status = hs_file_read(&yaml->file, (char *)buffer, size, count, yaml->error);
    return yaml->read_status == HS_OK;
}

static hs_status start(hs_yaml *yaml) {
    yaml->file.descriptor = -1;
    yaml->anchored.allocator = yaml->arena->allocator;
    if (!yaml_parser_initialize(&yaml->parser))
        return HS_ERROR_MEMORY;
    if (!yaml->input.bytes) {
        HS_TRY(hs_file_open(&yaml->file, yaml->input.name, yaml->error));
        yaml_parser_set_input(&yaml->parser, read_more, yaml);
    } else if (yaml->input.size > HS_MAX_FILE_BYTES) {
        return hs_refuse_large_file(yaml->input.name, yaml->error);
    } else {
        yaml_parser_set_input_string(&yaml->parser, (const unsigned char *)yaml->input.bytes, yaml->input.size);
    }
    HS_TRY(hs_yaml_next(yaml));
    HS_TRY(hs_yaml_next(yaml));
    if (yaml->event.type != YAML_DOCUMENT_START_EVENT)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, source_at(yaml, (hs_position){yaml->first_line, 1}),
                       "there is nothing to read here: it is empty");
    return hs_yaml_next(yaml);
}

hs_status hs_yaml_open(hs_yaml *yaml, hs_input input, hs_arena *arena, hs_error *error) {
    *yaml = (hs_yaml){.arena = arena, .error = error, .input = input, .first_line = 1};
    return start(yaml);
}

void hs_yaml_close(hs_yaml *yaml) {
    const hs_allocator *allocator = &yaml->arena->allocator;
    yaml_event_delete(&yaml->event);
    yaml_parser_delete(&yaml->parser);
    hs_file_close(&yaml->file);
    hs_arena_free(&yaml->anchored);
    hs_map_free(allocator, &yaml->anchor_by_name);
    HS_RELEASE(allocator, &yaml->anchors);
    HS_RELEASE(allocator, &yaml->stack);
}

hs_status hs_yaml_finish(hs_yaml *yaml) {
    // An empty document, as a closing "---" makes, is let through.
    while (yaml->event.type != YAML_STREAM_END_EVENT) {
        const yaml_event_t *event = &yaml->event;
        const bool blank = event->type == YAML_SCALAR_EVENT && event->data.scalar.length == 0;
        if (!blank && event->type != YAML_DOCUMENT_START_EVENT && event->type != YAML_DOCUMENT_END_EVENT)
            return HS_FAIL(yaml->error, HS_ERROR_INVALID, here(yaml), "a second YAML document starts here");
        HS_TRY(hs_yaml_next(yaml));
    }
    return HS_OK;
}

static const char *anchor_of(const yaml_event_t *event) {
    if (event->type == YAML_SCALAR_EVENT)
        return (const char *)event->data.scalar.anchor;
    if (event->type == YAML_SEQUENCE_START_EVENT)
        return (const char *)event->data.sequence_start.anchor;
    return event->type == YAML_MAPPING_START_EVENT ? (const char *)event->data.mapping_start.anchor : NULL;
}

bool hs_yaml_can_stream(const hs_yaml *yaml, hs_value_kind kind) {
    const yaml_event_type_t type = kind == HS_VALUE_MAP ? YAML_MAPPING_START_EVENT : YAML_SEQUENCE_START_EVENT;
    return yaml->event.type == type && !anchor_of(&yaml->event);
}

static hs_status gather(hs_yaml *yaml, uint32_t base, hs_value *out) {
    out->count = yaml->stack.count - base;
    out->items = hs_arena_copy(yaml->arena, out->count ? yaml->stack.items + base : NULL, out->count * sizeof *out);
    yaml->stack.count = base;
    return out->items ? hs_yaml_next(yaml) : HS_ERROR_MEMORY;
}

static hs_status push(hs_yaml *yaml, hs_value value) {
    if (++yaml->held > MOST_VALUES)
        return HS_FAIL(yaml->error, HS_ERROR_LIMIT, here(yaml), "more values than the limit of 10,000,000");
    return HS_PUSH(&yaml->arena->allocator, &yaml->stack, value);
}

static hs_status read_list(hs_yaml *yaml, hs_value *out) {
    const uint32_t base = yaml->stack.count;
    out->kind = HS_VALUE_LIST;
    HS_TRY(hs_yaml_next(yaml));
    while (yaml->event.type != YAML_SEQUENCE_END_EVENT) {
        hs_value item;
        HS_TRY(hs_yaml_value(yaml, &item));
        HS_TRY(push(yaml, item));
    }
    return gather(yaml, base, out);
}

hs_status hs_yaml_key(hs_yaml *yaml, hs_value *entry) {
    HS_TRY(hs_yaml_value(yaml, entry));
    if (entry->kind != HS_VALUE_SCALAR)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, source_at(yaml, entry->at), "a key must be a word");
    entry->key = entry->text;
    entry->key_at = entry->at;
    return HS_OK;
}

hs_status hs_yaml_add_entry(hs_yaml *yaml, const hs_value *key, hs_value value) {
    value.key = key->key;
    value.key_at = key->key_at;
    return push(yaml, value);
}

static const hs_value *find_entry(const hs_yaml *yaml, uint32_t from, uint32_t to, const char *key) {
    for (uint32_t i = from; i < to; i++)
        if (hs_same_word(yaml->stack.items[i].key, key))
            return &yaml->stack.items[i];
    return NULL;
}

static hs_status check_key_count(const hs_yaml *yaml, uint32_t base) {
    if (yaml->stack.count - base <= MOST_KEYS)
        return HS_OK;
    return HS_FAIL(yaml->error, HS_ERROR_LIMIT, source_at(yaml, yaml->stack.items[base].key_at),
                   "more than %d keys in one place", MOST_KEYS);
}

// `<<: *other` brings in the keys that this map does not have itself.
static hs_status merge(hs_yaml *yaml, uint32_t base, hs_value from) {
    const hs_value *maps = from.kind == HS_VALUE_LIST ? from.items : &from;
    for (uint32_t i = 0; i < (from.kind == HS_VALUE_LIST ? from.count : 1); i++) {
        if (maps[i].kind != HS_VALUE_MAP)
            return HS_FAIL(yaml->error, HS_ERROR_INVALID, source_at(yaml, from.key_at),
                           "<< takes a map, or a list of maps");
        for (uint32_t j = 0; j < maps[i].count; j++)
            if (!find_entry(yaml, base, yaml->stack.count, maps[i].items[j].key))
                HS_TRY(push(yaml, maps[i].items[j]));
        HS_TRY(check_key_count(yaml, base));
    }
    return HS_OK;
}

static hs_status settle_keys(hs_yaml *yaml, uint32_t base) {
    HS_TRY(check_key_count(yaml, base));
    for (uint32_t i = base; i < yaml->stack.count; i++) {
        const hs_value *entry = &yaml->stack.items[i], *first = find_entry(yaml, base, i, entry->key);
        if (first)
            return HS_FAIL(yaml->error, HS_ERROR_INVALID, source_at(yaml, entry->key_at),
                           "the key \"%s\" is repeated; it is first on line %d", entry->key, first->key_at.line);
    }
    const hs_value *merged = find_entry(yaml, base, yaml->stack.count, "<<");
    if (!merged)
        return HS_OK;
    const hs_value from = *merged;
    const size_t at = (size_t)(merged - yaml->stack.items);
    memmove(yaml->stack.items + at, merged + 1, (--yaml->stack.count - at) * sizeof from);
    return merge(yaml, base, from);
}

hs_status hs_yaml_end_map(hs_yaml *yaml, uint32_t base, hs_value *map) {
    map->kind = HS_VALUE_MAP;
    if (!yaml->foreign)
        HS_TRY(settle_keys(yaml, base));
    return gather(yaml, base, map);
}

static hs_status read_map(hs_yaml *yaml, hs_value *out) {
    const uint32_t base = yaml->stack.count;
    HS_TRY(hs_yaml_next(yaml));
    while (yaml->event.type != YAML_MAPPING_END_EVENT) {
        hs_value key, value;
        HS_TRY(hs_yaml_key(yaml, &key));
        HS_TRY(hs_yaml_value(yaml, &value));
        HS_TRY(hs_yaml_add_entry(yaml, &key, value));
    }
    return hs_yaml_end_map(yaml, base, out);
}

static hs_status read_scalar(hs_yaml *yaml, hs_value *out) {
    const size_t length = yaml->event.data.scalar.length;
    out->quoted = yaml->event.data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    out->text = hs_arena_string(yaml->arena, (const char *)yaml->event.data.scalar.value, length);
    if (out->text && !yaml->foreign && strlen(out->text) != length)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, here(yaml), "text cannot hold a NUL character");
    yaml->weight += length;
    return out->text ? hs_yaml_next(yaml) : HS_ERROR_MEMORY;
}

static hs_status read_alias(hs_yaml *yaml, hs_value *out) {
    const char *name = (const char *)yaml->event.data.alias.anchor;
    const uint32_t found = yaml->foreign ? HS_NONE : hs_map_get(&yaml->anchor_by_name, hs_hash_string(name));
    if (found == HS_NONE)
        return HS_FAIL(yaml->error, HS_ERROR_INVALID, here(yaml), "the alias *%s has no finished anchor &%s before it",
                       name, name);
    const hs_yaml_anchor *anchor = &yaml->anchors.items[found];
    if (yaml->depth + anchor->height > DEEPEST)
        return HS_FAIL(yaml->error, HS_ERROR_LIMIT, here(yaml), "nested deeper than the limit of %d nodes",
                       HS_MAX_NESTING);
    if (yaml->depth + anchor->height > yaml->deepest)
        yaml->deepest = yaml->depth + anchor->height;
    yaml->weight += anchor->weight;
    if (yaml->weight > HS_MAX_FILE_BYTES)
        return HS_FAIL(yaml->error, HS_ERROR_LIMIT, here(yaml),
                       "with its aliases expanded, this is over the limit of 1,000,000 nodes or 256 MB");
    *out = anchor->value;
    out->at = hs_yaml_position(yaml);
    return hs_yaml_next(yaml);
}

static hs_status read_value(hs_yaml *yaml, hs_value *out) {
    *out = (hs_value){.at = hs_yaml_position(yaml)};
    yaml->weight += VALUE_WEIGHT;
    if (yaml->depth > yaml->deepest)
        yaml->deepest = yaml->depth;
    if (yaml->event.type == YAML_SCALAR_EVENT)
        return read_scalar(yaml, out);
    if (yaml->event.type == YAML_SEQUENCE_START_EVENT)
        return read_list(yaml, out);
    if (yaml->event.type == YAML_MAPPING_START_EVENT)
        return read_map(yaml, out);
    if (yaml->event.type == YAML_ALIAS_EVENT)
        return read_alias(yaml, out);
    return HS_FAIL(yaml->error, HS_ERROR_INVALID, here(yaml), "a value is missing here");
}

static hs_status read_anchored(hs_yaml *yaml, uint64_t name, hs_value *out) {
    hs_arena *const arena = yaml->arena;
    const uint64_t weight = yaml->weight;
    const size_t held = yaml->held;
    const int depth = yaml->depth, deepest = yaml->deepest;
    yaml->arena = yaml->rewinds ? &yaml->anchored : arena;
    yaml->deepest = 0;
    const hs_status status = read_value(yaml, out);
    const hs_yaml_anchor anchor = {*out, yaml->weight - weight, yaml->deepest - depth + 1};
    yaml->deepest = deepest > yaml->deepest ? deepest : yaml->deepest;
    yaml->arena = arena;
    HS_TRY(status);
    if (arena != &yaml->anchored)
        yaml->held_for_good += yaml->held - held + 1;
    if (yaml->held_for_good > MOST_VALUES)
        return HS_FAIL(yaml->error, HS_ERROR_LIMIT, here(yaml),
                       "anchors hold more than the limit of 10,000,000 values");
    HS_TRY(HS_PUSH(&arena->allocator, &yaml->anchors, anchor));
    return hs_map_put(&arena->allocator, &yaml->anchor_by_name, name, yaml->anchors.count - 1);
}

hs_status hs_yaml_value(hs_yaml *yaml, hs_value *out) {
    const char *anchor = yaml->foreign ? NULL : anchor_of(&yaml->event);
    return anchor ? read_anchored(yaml, hs_hash_string(anchor), out) : read_value(yaml, out);
}

static hs_status read_whole(hs_yaml *yaml, hs_status opened, hs_value *out) {
    hs_status status = opened == HS_OK ? hs_yaml_value(yaml, out) : opened;
    if (status == HS_OK)
        status = hs_yaml_finish(yaml);
    hs_yaml_close(yaml);
    return status;
}

hs_status hs_yaml_parse(hs_input input, hs_arena *arena, hs_value *out, hs_error *error) {
    hs_yaml yaml;
    return read_whole(&yaml, hs_yaml_open(&yaml, input, arena, error), out);
}

hs_status hs_yaml_parse_part(hs_input input, int first_line, hs_arena *arena, hs_value *out, hs_error *error) {
    hs_yaml yaml = {.arena = arena, .error = error, .input = input, .first_line = first_line, .foreign = true};
    return read_whole(&yaml, start(&yaml), out);
}

hs_status hs_yaml_parse_string(const char *name, const char *string, hs_arena *arena, hs_value *out, hs_error *error) {
    return hs_yaml_parse((hs_input){name, string, strlen(string)}, arena, out, error);
}
