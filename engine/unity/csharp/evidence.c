#include "unity/csharp/evidence.h"

const hs_cs_token *hs_cs_next_tag_test(const hs_cs_token *at, const hs_cs_token *end) {
    for (; at < end; at++) {
        if (at->kind != CS_STRING)
            continue;
        const bool is_compared = cs_is_one_of(at - 1, " == != ") && cs_is(at - 2, "tag");
        const bool is_passed = cs_is(at - 1, "(") && cs_is(at + 1, ")");
        const bool is_equated = is_passed && cs_is(at - 2, "Equals") && cs_is(at - 3, ".") && cs_is(at - 4, "tag");
        if (is_compared || is_equated || (is_passed && cs_is(at - 2, "CompareTag")))
            return at;
    }
    return NULL;
}

// What a token is tested against.
typedef struct question {
    const char *word; // a file without it is not even outlined
    const char *detail;
    bool (*fits)(const struct question *, const hs_cs_token *);
} question;

static hs_status find(hs_project_cache *project, question q, hs_cs_sighting *out) {
    hs_cs_search search = {.scope = CS_MENTIONING, .word = q.word};
    *out = (hs_cs_sighting){0};
    for (;;) {
        HS_TRY(hs_cs_search_on(project, &search));
        out->unread = out->unread ? out->unread : search.unread;
        if (!search.file)
            return HS_OK;
        for (const hs_cs_token *at = search.file->tokens.first; at < search.file->tokens.end; at++) {
            if (q.fits(&q, at)) {
                *out = (hs_cs_sighting){.path = search.file->path, .line = at->line};
                return HS_OK;
            }
        }
        out->unread = search.file->fault.cause ? search.file->path : out->unread;
    }
}

static bool only_searches(const hs_cs_token *method) {
    const bool seeks = strncmp(method->text, "Find", strlen("Find")) == 0 || strstr(method->text, "GetComponent");
    return seeks || cs_is_one_of(method, " RequireComponent CustomEditor ");
}

static bool creates(const question *q, const hs_cs_token *at) {
    if (!cs_is(at, q->word) || !cs_is_one_of(at + 1, " > ) "))
        return false;
    while (cs_is_one_of(at - 1, " . :: ") && at[-2].kind == CS_WORD)
        at -= 2;
    if (cs_is(at - 1, "<"))
        return at[-2].kind == CS_WORD && (strstr(at[-2].text, "Add") || strstr(at[-2].text, "Create") ||
                                          strstr(at[-2].text, "Ensure") || strstr(at[-2].text, "Missing"));
    return cs_is(at - 1, "(") && cs_is(at - 2, "typeof") && !(cs_is(at - 3, "(") && only_searches(at - 4));
}

// Subclasses are followed this far, which also ends a circle of them.
enum { DEEPEST_SUBCLASS = 3, MOST_SUBCLASSES = 64 };

static hs_status find_creation(hs_project_cache *project, const char *class, int depth, int *tried,
                               hs_cs_sighting *out) {
    const char *unread = out->unread;
    HS_TRY(find(project, (question){.word = class, .fits = creates}, out));
    out->unread = out->unread ? out->unread : unread;
    for (hs_cs_search search = {.scope = CS_MENTIONING, .word = class}; !out->path && depth < DEEPEST_SUBCLASS;) {
        HS_TRY(hs_cs_search_on(project, &search));
        if (!search.file)
            break;
        CS_EACH (hs_cs_class, heir, search.file->classes)
            if (!out->path && heir->bases && strcmp(heir->bases->text, class) == 0 && (*tried)++ < MOST_SUBCLASSES)
                HS_TRY(find_creation(project, heir->name, depth + 1, tried, out));
    }
    return HS_OK;
}

hs_status hs_cs_find_creation(hs_project_cache *project, const char *class, hs_cs_sighting *out) {
    int tried = 0;
    *out = (hs_cs_sighting){0};
    return find_creation(project, class, 0, &tried, out);
}

// As in [Header("Options")], which only the Inspector reads.
static bool is_caption(const hs_cs_token *at) {
    return cs_is(at - 1, "(") && cs_is_one_of(at - 2, " Header Tooltip AddComponentMenu ContextMenu InspectorName ");
}

// A name that is only compared with another, or shown as a caption, loads and calls nothing.
static bool names(const question *q, const hs_cs_token *at) {
    if (at->kind != CS_STRING || cs_is_one_of(at - 1, " == != ") || cs_is_one_of(at + 1, " == != ") || is_caption(at))
        return false;
    size_t length = strlen(at->text);
    length -= hs_ends_with(at->text, q->detail) ? strlen(q->detail) : 0;
    if (length < strlen(q->word))
        return false;
    const char *start = at->text + length - strlen(q->word);
    return strncmp(start, q->word, strlen(q->word)) == 0 && (start == at->text || start[-1] == '/');
}

hs_status hs_cs_find_name(hs_project_cache *project, const char *name, const char *ending, hs_cs_sighting *out) {
    return find(project, (question){.word = name, .detail = ending, .fits = names}, out);
}

hs_status hs_cs_next_naming_file(hs_project_cache *project, const char *ending, hs_cs_search *search) {
    const question q = {.word = search->word, .detail = ending};
    for (;;) {
        HS_TRY(hs_cs_search_on(project, search));
        if (!search->file)
            return HS_OK;
        for (const hs_cs_token *at = search->file->tokens.first; at < search->file->tokens.end; at++)
            if (names(&q, at))
                return HS_OK;
    }
}

static bool uses(const question *q, const hs_cs_token *at) {
    return cs_is(at, q->word) && cs_is(at - 1, ".") && (!q->detail || cs_is(at - 2, q->detail));
}

hs_status hs_cs_find_use(hs_project_cache *project, const char *class, const char *member, hs_cs_sighting *out) {
    return find(project, (question){.word = member, .detail = class, .fits = uses}, out);
}

// The pixels that a number, or a constant of the same file, stands for; 0 if they are not known.
static int pixels_at(const hs_cs_file *file, const hs_cs_token *at) {
    CS_EACH (hs_cs_class, class, file->classes)
        CS_EACH (hs_cs_field, field, class->fields)
            if (field->is_constant && field->initial.end - field->initial.first == 1 && cs_is(at, field->name))
                at = field->initial.first;
    double number;
    const bool is_known = at->kind == CS_NUMBER && hs_parse_number(at->text, &number);
    return is_known && number <= HS_MAX_SCREEN_SIDE ? (int)number : 0;
}

// `at` is the first argument.
static void note_resolution(const hs_cs_file *file, const hs_cs_token *at, hs_cs_resolutions *out) {
    const bool is_simple = !cs_closes(at) && cs_is(at + 1, ",") && !cs_closes(at + 2) && cs_is(at + 3, ",");
    const int width = is_simple ? pixels_at(file, at) : 0, height = is_simple ? pixels_at(file, at + 2) : 0;
    for (size_t i = 0; i < out->count; i++)
        if (out->items[i].width == width && out->items[i].height == height)
            return;
    if (width == 0 || height == 0 || out->count == HS_COUNT(out->items)) {
        out->has_others = true;
        return;
    }
    out->items[out->count++] =
        (struct hs_cs_resolution){.width = width,
                                  .height = height,
                                  .is_windowed = cs_is_one_of(hs_cs_find(at + 4, ",") - 1, " false Windowed "),
                                  .at = {.path = file->path, .line = at->line}};
}

hs_status hs_cs_find_resolutions(hs_project_cache *project, hs_cs_resolutions *out) {
    const question q = {.word = "SetResolution", .detail = "Screen"};
    *out = (hs_cs_resolutions){0};
    enum { MOST_CALLS = 64 };
    int calls = 0;
    for (hs_cs_search search = {.scope = CS_MENTIONING, .word = q.word};;) {
        HS_TRY(hs_cs_search_on(project, &search));
        if (!search.file)
            return HS_OK;
        for (const hs_cs_token *at = search.file->tokens.first; at < search.file->tokens.end; at++)
            if (uses(&q, at) && cs_is(at + 1, "(") && calls++ < MOST_CALLS)
                note_resolution(search.file, at + 2, out);
        out->has_others |= calls > MOST_CALLS;
    }
}
