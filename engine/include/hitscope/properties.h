// A node's keys and values as text, for inspectors. What comes out here goes back in through hs_node_set.
#ifndef HITSCOPE_PROPERTIES_H
#define HITSCOPE_PROPERTIES_H

#include <hitscope/world.h>

typedef enum hs_property_kind {
    HS_PROPERTY_YAML, // numbers, lists and the like: the value is YAML
    HS_PROPERTY_TEXT, // for the rest it is a bare string
    HS_PROPERTY_SWITCH,
    HS_PROPERTY_CHOICE,
    HS_PROPERTY_COLOR,
    HS_PROPERTY_NODE,
} hs_property_kind;

// Its strings last only for the visit.
typedef struct hs_property {
    const char *component;         // null for the node's own keys
    size_t element, element_count; // which of several colliders; otherwise 0 of 1
    const char *group;             // such as "left" in `anchors`; may be null
    const char *key;
    hs_property_kind kind;
    const char *value;
    const char *const *choices; // ends with null
    bool is_default;
} hs_property;

typedef void hs_property_visitor(void *user, const hs_property *property);

// Visits the node's own keys and then each component's, with the values that they have now.
HS_API hs_status hs_node_visit_properties(const hs_world *world, hs_node node, hs_property_visitor *visit, void *user);

typedef enum hs_moment { HS_AS_IT_IS, HS_AS_WRITTEN } hs_moment;

// Appends, as one line of YAML, the whole value of one of the node's keys, such as "position" or "anchors". A
// component that it lacks is "null". A node that was spawned while running counts as written the way it is.
HS_API hs_status hs_node_write_key(const hs_world *world, hs_node node, const char *key, hs_moment moment,
                                   hs_text *out);

#endif
