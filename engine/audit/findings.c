// A survey's findings: merging them, wording them, and putting them in order.
#include "audit/survey.h"

#include "core/sort.h"

uint64_t hs_finding_key(const hs_finding *finding) {
    const uint32_t parts[] = {finding->check, finding->node.serial, finding->by.serial};
    return hs_hash_bytes((const char *)parts, sizeof parts);
}

void *hs_survey_grow(const hs_surveyor *s, void *items, size_t *capacity, size_t wanted, size_t item_size) {
    void *grown = hs_list_grow(&s->world->allocator, items, capacity, wanted, item_size);
    return grown ? grown : items;
}

const char *hs_survey_keep(const hs_surveyor *s, const char *string) {
    return hs_arena_string(&s->out->memory->arena, string, strlen(string));
}

static const char *keep_path(hs_surveyor *s, hs_node node) {
    hs_text_clear(&s->message);
    hs_add_reported_path(s->world, world_slot(s->world, node), &s->message);
    return s->message.failed ? NULL : hs_survey_keep(s, hs_text_chars(&s->message));
}

static hs_source keep_source(const hs_surveyor *s, hs_node node) {
    hs_source source = hs_node_source(s->world, node);
    source.file = hs_survey_keep(s, source.file ? source.file : "");
    return source;
}

static int find_line_in_file(const hs_surveyor *s, hs_node node) {
    for (; s->def->file && !hs_node_is_null(node); node = hs_node_parent(s->world, node)) {
        const hs_source source = hs_node_source(s->world, node);
        if (source.file && (!hs_is_unity_path(source.file) || strcmp(source.file, s->def->file) == 0))
            return source.line;
    }
    return 1;
}

hs_status hs_survey_blame(const hs_surveyor *s, hs_survey_finding *finding, hs_node cause, hs_source source) {
    const uint32_t parts[] = {finding->first.check, finding->first.excuse, (uint32_t)source.line,
                              (uint32_t)source.column, source.file ? 0 : cause.serial};
    source.file = hs_survey_keep(s, source.file ? source.file : "");
    if (!source.file)
        return HS_ERROR_MEMORY;
    finding->cause = cause;
    finding->cause_source = source;
    finding->cause_key = hs_hash_combine(hs_hash_bytes((const char *)parts, sizeof parts), hs_hash_string(source.file));
    return HS_OK;
}

static hs_status keep_evidence(const hs_surveyor *s, hs_finding *finding) {
    const char *file = finding->evidence.file;
    finding->evidence.file = file ? hs_survey_keep(s, file) : NULL;
    return file && !finding->evidence.file ? HS_ERROR_MEMORY : HS_OK;
}

static hs_status describe(hs_surveyor *s, const hs_finding *found, hs_survey_finding *out) {
    const hs_visit *visit = s->visit;
    const bool has_cause = !hs_node_is_null(found->by);
    *out = (hs_survey_finding){.first = *found,
                               .source = keep_source(s, found->node),
                               .by_source = keep_source(s, found->by),
                               .line_in_file = find_line_in_file(s, found->node),
                               .state = visit->name,
                               .steps = visit->steps,
                               .step_count = visit->step_count};
    const hs_audit_rule *rule = hs_audit_rule_of(found->check);
    const hs_node cause = has_cause && !rule->blames_node ? found->by : found->node;
    const hs_source code = rule->blamed_code ? rule->blamed_code(world_scene(s->world), found) : (hs_source){0};
    hs_blamed_line blamed = {.node = cause, .source = code.file ? code : hs_node_source(s->world, cause)};
    HS_TRY(keep_evidence(s, &out->first));
    out->node = keep_path(s, found->node);
    out->by = has_cause ? keep_path(s, found->by) : NULL;
    hs_text_clear(&s->message);
    hs_text_clear(&s->fix);
    HS_TRY(hs_describe_and_blame(s->world, s, found, &s->message, &s->fix, &blamed));
    HS_TRY(hs_survey_blame(s, out, blamed.node, blamed.source));
    out->message = hs_survey_keep(s, hs_text_chars(&s->message));
    out->fix = hs_survey_keep(s, hs_text_chars(&s->fix));
    const bool is_whole =
        out->node && (out->by || !has_cause) && out->message && out->fix && out->source.file && out->by_source.file;
    return is_whole ? HS_OK : HS_ERROR_MEMORY;
}

static void free_lists(const hs_allocator *allocator, hs_survey_finding *finding) {
    hs_fix_list_free(&finding->fixes);
    hs_free(allocator, finding->screens.items, finding->screens.capacity * sizeof *finding->screens.items);
    hs_free(allocator, finding->ranges.items, finding->ranges.capacity * sizeof *finding->ranges.items);
}

// A failure replaces a note of the same cause, and is not diluted by one. Of two states, the first is reported.
hs_status hs_survey_merge(hs_surveyor *s, const hs_finding *found, hs_survey_finding **merged) {
    hs_survey *survey = s->out;
    const uint32_t place = hs_map_get(&s->place_by_key, hs_finding_key(found));
    hs_survey_finding *known = place == HS_NONE ? NULL : &survey->findings.items[place];
    const bool outranks_known = known && found->severity == HS_SEVERITY_FAILURE;
    const bool is_alike = known && known->first.severity == found->severity;
    *merged = is_alike && known->state == s->visit->name ? known : NULL;
    if (is_alike || (known && !outranks_known))
        return HS_OK;
    hs_survey_finding fresh;
    HS_TRY(describe(s, found, &fresh));
    if (!known) {
        HS_TRY(SURVEY_GROW(s, &survey->findings));
        HS_TRY(hs_map_put(&s->world->allocator, &s->place_by_key, hs_finding_key(found),
                          (uint32_t)survey->findings.count));
    }
    HS_TRY(SURVEY_GROW(s, &fresh.screens)); // so that no finding is ever left without one
    if (known)
        free_lists(&s->world->allocator, known);
    *merged = known ? known : &survey->findings.items[survey->findings.count++];
    **merged = fresh;
    return HS_OK;
}

hs_status hs_survey_add_screen(hs_surveyor *s, hs_survey_finding *finding, const hs_screen *screen) {
    HS_TRY(SURVEY_GROW(s, &finding->screens));
    finding->screens.items[finding->screens.count++] = *screen;
    return HS_OK;
}

static bool finding_precedes(const hs_surveyor *s, const hs_survey_finding *one, const hs_survey_finding *other) {
    const hs_finding *a = &one->first, *b = &other->first;
    (void)s;
    if (a->severity != b->severity)
        return a->severity == HS_SEVERITY_FAILURE;
    if (a->node.serial != b->node.serial)
        return a->node.serial < b->node.serial;
    if (a->check != b->check)
        return a->check < b->check;
    return a->by.serial < b->by.serial;
}

HS_DEFINE_SORT(sort_findings, hs_survey_finding, const hs_surveyor *, finding_precedes)

hs_status hs_survey_sort(hs_surveyor *s) {
    hs_survey *survey = s->out;
    const size_t count = survey->findings.count;
    HS_TRY(SURVEY_RESERVE(s, &survey->findings, hs_sort_room(count)));
    sort_findings(survey->findings.items, survey->findings.items + count, count, s);
    return HS_OK;
}

void hs_survey_free(hs_survey *survey) {
    if (survey->memory) {
        const hs_allocator allocator = survey->memory->arena.allocator;
        HS_EACH (hs_survey_finding, finding, &survey->findings)
            free_lists(&allocator, finding);
        hs_free(&allocator, survey->findings.items, survey->findings.capacity * sizeof(hs_survey_finding));
        HS_RELEASE(&allocator, &survey->memory->omissions);
        hs_arena_free(&survey->memory->arena);
        hs_free(&allocator, survey->memory, sizeof *survey->memory);
    }
    *survey = (hs_survey){0};
}
