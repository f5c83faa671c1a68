// Why a click does or does not reach a node. The answers come from the same filters as the hits.
#ifndef HITSCOPE_EXPLAIN_H
#define HITSCOPE_EXPLAIN_H

#include <hitscope/raycast.h>

typedef enum hs_verdict { HS_VERDICT_TOP, HS_VERDICT_BEATEN, HS_VERDICT_REJECTED } hs_verdict;

typedef enum hs_outcome {
    HS_OUTCOME_DELIVERED,
    HS_OUTCOME_NOT_INTERACTABLE,
    HS_OUTCOME_NO_HANDLER,
    HS_OUTCOME_LOST,
} hs_outcome;

typedef struct hs_explanation {
    hs_node node;
    hs_vec2 point;
    hs_verdict verdict;
    hs_rule rule;     // if beaten: what decides between it and the winner
    hs_reason reason; // if rejected
    hs_node by;       // the winner, the node that causes the rejection, or the node itself
    hs_hit hit, top;  // its own first hit and the first of all; either may have a null node
    hs_node handler;  // gets the click after bubbling; may be null
    hs_outcome outcome;
    hs_node locked_by;   // the control or group that makes the handler not interactable; may be null
    hs_node shut_out;    // with no handler: the one that the first hit further down would have reached; may be null
    hs_node approximate; // the one of these whose approximation the answer rests on; null if it is exact
} hs_explanation;

typedef struct hs_miss {
    hs_node node;
    hs_rejection rejection;
} hs_miss;

// The caller's, and reusable. Start from all zeros.
typedef struct hs_miss_list {
    hs_miss *items;
    size_t count, capacity;
    hs_allocator allocator;
} hs_miss_list;

// These take the hits that hs_world_pick gave for `point`, with no change to the world since.

HS_API hs_status hs_world_explain(hs_world *world, hs_vec2 point, const hs_hit_list *hits, hs_node node,
                                  hs_explanation *out);
// Appends the explanation in words: the verdict, its cause with file and line, and the change that would fix it.
HS_API void hs_explanation_describe(const hs_world *world, const hs_explanation *explanation, hs_text *out);
// Writes over `misses` whatever lies under the point but was rejected, last drawn first.
HS_API hs_status hs_world_list_misses(hs_world *world, hs_vec2 point, const hs_hit_list *hits, hs_miss_list *misses);
HS_API void hs_miss_list_free(hs_miss_list *misses);
// The hit that is drawn over the others, or null if none of them can be seen.
HS_API const hs_hit *hs_world_drawn_on_top(const hs_world *world, const hs_hit_list *hits);

HS_API const char *hs_verdict_name(hs_verdict verdict);
HS_API const char *hs_outcome_name(hs_outcome outcome);

#endif
