// The eight rules that order hits.
#include "raycast/picker.h"

#include "core/hit_list.h"
#include "core/sort.h"

enum { CYCLE_SEARCH = 256 };

// Decides if the two values differ: `a` goes first when its value is the greater.
#define RULE(which, applies, value_of_a, value_of_b)                                                                   \
    if ((applies) && (value_of_a) != (value_of_b)) {                                                                   \
        *rule = which;                                                                                                 \
        return (value_of_a) > (value_of_b);                                                                            \
    }

static inline bool decide(hs_ordering ordering, const hs_hit *a, const hs_hit *b, hs_rule *rule) {
    const bool apart = a->raycaster_index != b->raycaster_index;
    const bool both_have_cameras = !hs_node_is_null(a->camera) && !hs_node_is_null(b->camera);
    const bool depths_compare = ordering == HS_ORDERING_CLASSIC || hs_node_equal(a->root_module, b->root_module);
    RULE(HS_RULE_CAMERA_DEPTH, apart && both_have_cameras, a->camera_depth, b->camera_depth)
    RULE(HS_RULE_SORT_ORDER_PRIORITY, apart, a->sort_order_priority, b->sort_order_priority)
    RULE(HS_RULE_RENDER_ORDER_PRIORITY, apart, a->render_order_priority, b->render_order_priority)
    RULE(HS_RULE_SORTING_LAYER, true, a->sorting_layer, b->sorting_layer)
    RULE(HS_RULE_SORTING_ORDER, true, a->sorting_order, b->sorting_order)
    RULE(HS_RULE_DEPTH, depths_compare, a->depth, b->depth)
    RULE(HS_RULE_DISTANCE, true, -a->distance, -b->distance)
    *rule = HS_RULE_INDEX;
    return a->index < b->index;
}

static inline bool goes_first(hs_ordering ordering, const hs_hit *a, const hs_hit *b) {
    hs_rule rule;
    return decide(ordering, a, b, &rule);
}

HS_DEFINE_SORT(sort_hits, hs_hit, hs_ordering, goes_first)

bool hs_hit_precedes(hs_ordering ordering, const hs_hit *a, const hs_hit *b, hs_rule *rule) {
    hs_rule unused;
    return decide(ordering, a, b, rule ? rule : &unused);
}

// True if each hit goes before the next.
static bool name_rules(hs_ordering ordering, hs_hit_list *hits) {
    bool in_order = true;
    for (size_t i = 0; i + 1 < hits->count; i++)
        in_order &= decide(ordering, &hits->items[i], &hits->items[i + 1], &hits->items[i].decided_by);
    if (hits->count > 0)
        hits->items[hits->count - 1].decided_by = HS_RULE_NONE;
    return in_order;
}

hs_status hs_sort_hits(hs_ordering ordering, hs_hit_list *hits) {
    if (name_rules(ordering, hits))
        return HS_OK;
    HS_TRY(hit_list_reserve(hits, hs_sort_room(hits->count)));
    sort_hits(hits->items, hits->items + hits->count, hits->count, ordering);
    name_rules(ordering, hits);
    return HS_OK;
}

bool hs_hit_list_has_cycle(hs_ordering ordering, const hs_hit_list *hits) {
    size_t others = 0; // one raycaster's hits never contradict each other
    for (size_t i = 1; i < hits->count; i++)
        others += hits->items[i].raycaster_index != hits->items[0].raycaster_index;
    for (size_t i = 0; others > 0 && i < hits->count && i < CYCLE_SEARCH; i++)
        for (size_t j = i + 1; j < hits->count; j++)
            if (goes_first(ordering, &hits->items[j], &hits->items[i]))
                return true;
    return false;
}

const char *hs_rule_name(hs_rule rule) {
    static const char *const names[] = {"",
                                        "camera_depth",
                                        "sort_order_priority",
                                        "render_order_priority",
                                        "sorting_layer",
                                        "sorting_order",
                                        "depth",
                                        "distance",
                                        "index"};
    return (size_t)rule < HS_COUNT(names) ? names[rule] : "";
}
