#include "window/session/event_log.h"

#include "cli/reports.h"

static uint64_t pair_of(hs_node trigger, hs_node other) {
    return (uint64_t)trigger.serial << 32 | other.serial;
}

// What dropping old entries passes over.
typedef struct sparing {
    size_t open_pairs; // at most this many
    size_t inputs;     // the latest so many
} sparing;

static void drop_oldest(event_log *log, size_t count, sparing spare) {
    size_t kept = 0, open_pairs = 0, later_inputs = 0;
    lookup_clear(&log->open_pairs);
    EACH (const log_entry, entry, &log->entries)
        later_inputs += is_input(entry);
    EACH (log_entry, entry, &log->entries) {
        const bool spared =
            (is_open(entry) && open_pairs++ < spare.open_pairs) || (is_input(entry) && later_inputs-- <= spare.inputs);
        if (count > 0 && !spared) {
            free(entry->first_path);
            free(entry->second_path);
            count--;
            log->dropped++;
            continue;
        }
        if (is_open(entry))
            lookup_put(&log->open_pairs, pair_of(entry->first, entry->second), kept);
        log->entries.items[kept++] = *entry;
    }
    log->entries.count = kept;
}

static void add(event_log *log, const hs_world *world, log_entry entry) {
    if (log->entries.count >= MOST_LOG_ENTRIES)
        drop_oldest(log, MOST_LOG_ENTRIES / 4,
                    (sparing){.open_pairs = MOST_LOG_ENTRIES / 2, .inputs = MOST_LOG_ENTRIES / 4});
    entry.first_path = copy_string(hs_node_path(world, entry.first, &log->path));
    entry.second_path = copy_string(hs_node_path(world, entry.second, &log->path));
    entry.run = log->run;
    if (is_open(&entry))
        lookup_put(&log->open_pairs, pair_of(entry.first, entry.second), log->entries.count);
    LIST_ADD(&log->entries, entry);
}

static void add_trigger_event(event_log *log, const hs_world *world, const hs_trigger_event *event) {
    log_entry entry = {.kind = event->kind == HS_TRIGGER_ENTER ? LOG_ENTER : LOG_EXIT,
                       .step = event->step,
                       .end_step = event->step,
                       .first = event->trigger,
                       .second = event->other,
                       .reason = event->reason,
                       .remark = exit_remark(event)};
    const size_t place = event->kind == HS_TRIGGER_ENTER
                             ? NOT_FOUND
                             : lookup_get(&log->open_pairs, pair_of(event->trigger, event->other));
    if (place != NOT_FOUND && is_open(&log->entries.items[place])) {
        log_entry *enter = &log->entries.items[place];
        enter->stays += event->kind == HS_TRIGGER_STAY;
        enter->end_step = event->step;
        enter->reason = event->reason;
        enter->remark = entry.remark;
    }
    if (event->kind != HS_TRIGGER_STAY)
        add(log, world, entry);
}

// The world has been reset: whatever was open has ended, though its Exit may be a frame away.
static void start_run(event_log *log, const hs_world *world) {
    EACH (log_entry, entry, &log->entries)
        if (is_open(entry))
            entry->reason = HS_EXIT_DESTROYED;
    log->run++;
    add(log, world, (log_entry){.kind = LOG_RESET});
}

void log_frame(event_log *log, const hs_world *world) {
    const uint64_t step = hs_world_step_count(world);
    const hs_trigger_events triggers = hs_world_trigger_events(world);
    const hs_pointer_events pointers = hs_world_pointer_events(world);
    EACH (const hs_trigger_event, event, &triggers)
        if (event->step <= step || step < log->last_step) // the rest are the exits of a reset, which has its own line
            add_trigger_event(log, world, event);
    EACH (const hs_pointer_event, event, &pointers)
        if (event->kind >= HS_POINTER_CLICK && event->kind != HS_POINTER_DRAG)
            add(log, world,
                (log_entry){.kind = LOG_POINTER,
                            .step = step < log->last_step ? log->last_step : step,
                            .first = event->node,
                            .pointer_event = event->kind});
    if (step < log->last_step)
        start_run(log, world);
    log->last_step = step;
}

void log_clear(event_log *log) {
    drop_oldest(log, log->entries.count, (sparing){.open_pairs = log->entries.count});
    log->dropped = 0;
}

void log_free(event_log *log) {
    drop_oldest(log, log->entries.count, (sparing){0});
    LIST_FREE(&log->entries);
    lookup_free(&log->open_pairs);
    hs_text_free(&log->path);
    *log = (event_log){0};
}
