// A skim goes over an object's lines once. The first line of each field decides its fate. A field that is kept is
// copied out line by line, and when it ends it is taken out again if the same text has been parsed before.
#include "unity_files/skim.h"

#include "core/assert.h"

// A longer field is unlikely to come again in one file, and is not worth hashing. The second bounds the memory for one
// file.
enum { LONGEST_REPEAT = 640, MOST_REMEMBERED = 16384 };

hs_skimmer hs_skimmer_for(const hs_unity_reader *reader) {
    return (hs_skimmer){
        .arena = reader->arena, .keys = reader->keys, .memo = reader->memo, .kept.allocator = reader->arena->allocator};
}

void hs_skimmer_free(hs_skimmer *s) {
    hs_text_free(&s->kept);
    HS_RELEASE(&s->arena->allocator, &s->fields);
    HS_RELEASE(&s->arena->allocator, &s->parsed);
    hs_map_free(&s->arena->allocator, &s->parsed_by_hash);
}

// ---- which lines are wanted

// One line of the file. Its parts lie in this order.
typedef struct file_line {
    int number;
    const char *start;
    const char *text; // past its indentation
    const char *end;  // before its line break
    const char *next; // the start of the next line
} file_line;

static inline file_line read_line(hs_line_cursor *c) {
    file_line line = {.number = c->line, .start = c->at, .text = c->at};
    line.end = take_line(c);
    line.next = c->at;
    while (line.text < line.end && *line.text == ' ')
        line.text++;
    return line;
}

static inline bool line_starts_with(const file_line *line, const char *prefix) {
    return starts_with(line->text, line->end, prefix);
}

static size_t indent_of(const file_line *line) {
    return (size_t)(line->text - line->start);
}

static bool is_blank(const file_line *line) {
    return line->text == line->end;
}

// A field's further lines are indented more, or start a list item, or are the blank lines and closing quote of a
// string; so any other line at the fields' own indentation starts a new one.
static bool starts_field(const file_line *line, size_t field_indent) {
    if (field_indent == 0 || indent_of(line) != field_indent || is_blank(line))
        return false;
    return *line->text != '-' && *line->text != '#';
}

typedef enum field_fate {
    DROP_FIELD,
    KEEP_KEY_ONLY, // it only shows what kind of script this is
    KEEP_FIELD,
    KEEP_IF_IT_REFERS, // it may be one of a script's own, which matter if they lead to objects or hold calls
} field_fate;

// `colon` is null if the line has none.
static field_fate choose_fate(const hs_skimmer *s, const file_line *line, const char *colon) {
    const hs_unity_key key = colon ? hs_find_key(s->keys, line->text, (size_t)(colon - line->text)) : U_NO_KEY;
    if (key == U_NO_KEY)
        return KEEP_IF_IT_REFERS;
    if (key_is_marker(key))
        return KEEP_KEY_ONLY;
    const bool refers_to_nothing = starts_with(colon, line->end, ": {fileID: 0}");
    return refers_to_nothing ? DROP_FIELD : KEEP_FIELD;
}

static bool is_part_of_number(char c) {
    return c == '-' || (c >= '0' && c <= '9');
}

// As in "{fileID: 101}", which names an object of the same file. One into another file ends in its type instead.
static bool ends_in_reference(const file_line *line) {
    static const char OPENING[] = "{fileID: ";
    const char *digits = line->end - 1;
    while (digits > line->text && is_part_of_number(digits[-1]))
        digits--;
    if (*digits == '0' || (size_t)(digits - line->text) < strlen(OPENING))
        return false;
    return starts_with(digits - strlen(OPENING), line->end, OPENING);
}

static bool refers(const file_line *line) {
    const bool ends_in_brace = !is_blank(line) && line->end[-1] == '}';
    return ends_in_brace ? ends_in_reference(line) : line_starts_with(line, "m_MethodName:");
}

// Tiles can be most of a level's file. Of each, only its cell and the indexes that are not 0 are needed.
static bool is_idle_in_tile(const file_line *line) {
    static const char ZERO_INDEX[] = "Index: 0";
    const bool is_long_enough = (size_t)(line->end - line->text) > strlen(ZERO_INDEX);
    const bool is_zero = is_long_enough && starts_with(line->end - strlen(ZERO_INDEX), line->end, ZERO_INDEX);
    if (is_zero && line_starts_with(line, "m_Tile"))
        return true;
    if (line_starts_with(line, "m_TileObjectToInstantiateIndex:") || line_starts_with(line, "m_AllTileFlags:"))
        return true;
    return line_starts_with(line, "dummyAlignment:") || line_starts_with(line, "serializedVersion:");
}

// An *idle* line is one within a kept field that says nothing, and that comes so often that it is worth dropping.
static bool is_idle(hs_unity_class class, const file_line *line) {
    if (class == U_PREFAB_INSTANCE) // every override has this line, and few need it
        return line_starts_with(line, "objectReference: {fileID: 0}");
    return class == U_TILEMAP && is_idle_in_tile(line);
}

// ---- keeping them

// The field that the skim is in.
typedef struct open_field {
    field_fate fate;
    hs_line_cursor source; // at its first line
    // The rest is set once it has kept a line.
    bool has_lines;
    int first_line;
    size_t start; // of its text among the kept lines
    // How the kept lines stood before it and the blank ones that lead to it, so that it can be taken out again.
    size_t length_before;
    int next_line_before;
} open_field;

static void add_blank_lines(hs_skimmer *s, int up_to) {
    static const char BLANK_LINES[] = "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n";
    while (s->next_kept_line < up_to) {
        const size_t missing = (size_t)(up_to - s->next_kept_line);
        const size_t count = missing < strlen(BLANK_LINES) ? missing : strlen(BLANK_LINES);
        hs_text_append(&s->kept, BLANK_LINES, count);
        s->next_kept_line += (int)count;
    }
}

// Keeps the line as far as `end`, at the number that it has in the file.
static void keep_line(hs_skimmer *s, open_field *field, const file_line *line, const char *end) {
    HS_ASSERT(end > line->start);
    if (s->kept.length == 0)
        s->first_kept_line = s->next_kept_line = line->number;
    if (!field->has_lines) {
        field->first_line = line->number;
        field->length_before = s->kept.length;
        field->next_line_before = s->next_kept_line;
    }
    add_blank_lines(s, line->number);
    if (!field->has_lines)
        field->start = s->kept.length;
    field->has_lines = true;
    hs_text_append(&s->kept, line->start, (size_t)(end - line->start));
    if (end[-1] == '\n')
        s->next_kept_line++;
}

// The field has turned out to be wanted, so the lines of it that were passed over are kept after all.
static void keep_lines_before(hs_skimmer *s, open_field *field, const file_line *current) {
    field->fate = KEEP_FIELD;
    for (hs_line_cursor c = field->source; c.at < current->start;) {
        const file_line earlier = read_line(&c);
        keep_line(s, field, &earlier, earlier.next);
    }
}

static hs_status remember(hs_skimmer *s, uint64_t hash, const hs_value *entry) {
    if (s->parsed.count == MOST_REMEMBERED)
        return HS_OK;
    HS_TRY(HS_PUSH(&s->arena->allocator, &s->parsed, entry));
    return hs_map_put(&s->arena->allocator, &s->parsed_by_hash, hash, s->parsed.count - 1);
}

// What the memo gives is copied, since a document outlives its project's cache.
static hs_status find_earlier(hs_skimmer *s, hs_skimmed_field *field) {
    const uint32_t place = hs_map_get(&s->parsed_by_hash, field->hash);
    if (place != HS_NONE) {
        field->earlier = s->parsed.items[place];
        return HS_OK;
    }
    const hs_value *known = s->memo ? hs_memo_find(s->memo, field->hash) : NULL;
    if (!known)
        return HS_OK;
    field->earlier = hs_copy_value(s->arena, known);
    return field->earlier ? remember(s, field->hash, field->earlier) : HS_ERROR_MEMORY;
}

// Takes the field's lines out again if they have been parsed before.
static hs_status close_field(hs_skimmer *s, const open_field *field) {
    HS_TRY(hs_text_status(&s->kept));
    if (!field->has_lines)
        return HS_OK;
    const size_t length = s->kept.length - field->start;
    hs_skimmed_field closed = {.line = field->first_line};
    if (length <= LONGEST_REPEAT || s->memo) {
        closed.hash = hs_hash_bytes(s->kept.chars + field->start, length);
        HS_TRY(find_earlier(s, &closed));
    }
    if (closed.earlier) {
        hs_text_cut(&s->kept, field->length_before);
        s->next_kept_line = field->next_line_before;
    }
    return HS_PUSH(&s->arena->allocator, &s->fields, closed);
}

static open_field open_field_at(hs_skimmer *s, const file_line *line, const char *end_of_file) {
    const char *colon = memchr(line->text, ':', (size_t)(line->end - line->text));
    open_field field = {.fate = choose_fate(s, line, colon),
                        .source = {.at = line->start, .end = end_of_file, .line = line->number}};
    if (field.fate == KEEP_KEY_ONLY)
        keep_line(s, &field, line, colon + 1);
    return field;
}

hs_status hs_skim(hs_skimmer *s, hs_line_cursor *c, hs_unity_class class) {
    size_t field_indent = 0; // that of the first line which has any
    open_field field = {.fate = DROP_FIELD};
    hs_text_clear(&s->kept);
    s->fields.count = 0;
    while (!at_header(c)) {
        const file_line line = read_line(c);
        if (field_indent == 0 && !is_blank(&line))
            field_indent = indent_of(&line);
        if (starts_field(&line, field_indent)) {
            HS_TRY(close_field(s, &field));
            field = open_field_at(s, &line, c->end);
        }
        if (field.fate == KEEP_IF_IT_REFERS && class == U_SCRIPT && refers(&line))
            keep_lines_before(s, &field, &line);
        if (field.fate == KEEP_FIELD && !is_idle(class, &line))
            keep_line(s, &field, &line, line.next);
    }
    return close_field(s, &field);
}

// ---- parsing them

// Makes the value one of its own, that many lines further on.
static hs_status move_down(hs_arena *arena, hs_value *value, int lines) {
    value->at.line += lines;
    if (value->key)
        value->key_at.line += lines;
    if (value->kind == HS_VALUE_SCALAR || value->count == 0)
        return HS_OK;
    hs_value *items = hs_arena_copy(arena, value->items, value->count * sizeof *items);
    if (!items)
        return HS_ERROR_MEMORY;
    value->items = items;
    for (uint32_t i = 0; i < value->count; i++)
        HS_TRY(move_down(arena, &items[i], lines));
    return HS_OK;
}

// Whether libyaml has found the very fields that the skim kept, on the same lines.
static bool agrees(const hs_skimmer *s, const hs_value *parsed) {
    if (parsed->kind != HS_VALUE_MAP)
        return false;
    uint32_t matched = 0;
    HS_EACH (const hs_skimmed_field, field, &s->fields) {
        if (field->earlier)
            continue;
        if (matched == parsed->count || parsed->items[matched].key_at.line != field->line)
            return false;
        matched++;
    }
    return matched == parsed->count;
}

// Puts the fields that were parsed and those that were repeated back in the file's order.
static hs_status merge_fields(hs_skimmer *s, const hs_value *parsed, hs_value *entries) {
    uint32_t next_parsed = 0;
    for (uint32_t i = 0; i < s->fields.count; i++) {
        const hs_skimmed_field *field = &s->fields.items[i];
        if (field->earlier) {
            entries[i] = *field->earlier;
            HS_TRY(move_down(s->arena, &entries[i], field->line - field->earlier->key_at.line));
        } else {
            entries[i] = parsed->items[next_parsed++];
            if (field->hash)
                HS_TRY(remember(s, field->hash, &entries[i]));
            if (s->memo)
                HS_TRY(hs_memo_keep(s->memo, field->hash, &entries[i]));
        }
    }
    HS_ASSERT(next_parsed == parsed->count);
    return HS_OK;
}

hs_status hs_parse_skimmed(hs_skimmer *s, const char *file, hs_value *out, hs_error *error) {
    hs_value *entries = hs_arena_allocate(s->arena, s->fields.count * sizeof *entries);
    if (!entries)
        return HS_ERROR_MEMORY;
    *out = (hs_value){.kind = HS_VALUE_MAP, .items = entries}; // even an empty map has items, as the parser's do
    if (s->fields.count == 0)
        return HS_OK;
    hs_value parsed = *out;
    if (s->kept.length > 0) {
        const hs_input kept = {.name = file, .bytes = s->kept.chars, .size = s->kept.length};
        HS_TRY(hs_yaml_parse_part(kept, s->first_kept_line, s->arena, &parsed, error));
    }
    if (!agrees(s, &parsed))
        return HS_ERROR_INVALID;
    HS_TRY(merge_fields(s, &parsed, entries));
    out->count = s->fields.count;
    out->at = entries[0].key_at;
    return HS_OK;
}
