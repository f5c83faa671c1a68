// From objects to a tree: which components each GameObject has, and the order of its children.
#include "unity/importer.h"

#include "core/error.h"
#include "core/sort.h"

#define UNLISTED FLT_MAX

static uint32_t find_object(const hs_importer *importer, const hs_unity_object *from, const hs_value *reference) {
    const uint64_t id = from ? hs_u_target(from, reference) : 0;
    return id ? hs_map_get(&importer->object_by_id, id) : HS_NONE;
}

const hs_unity_object *hs_referred_object(const hs_importer *importer, const hs_unity_object *from,
                                          const hs_value *reference) {
    const uint32_t index = find_object(importer, from, reference);
    return index == HS_NONE || importer_object(importer, index)->removed ? NULL : importer_object(importer, index);
}

static uint32_t find_node(const hs_importer *importer, const hs_unity_object *from, const hs_value *reference) {
    const uint32_t index = find_object(importer, from, reference);
    return index == HS_NONE ? 0 : importer->node_of.items[index];
}

hs_unity_node *hs_referred_node(const hs_importer *importer, const hs_unity_object *from, const hs_value *reference) {
    const uint32_t node = find_node(importer, from, reference);
    return node ? &importer->nodes.items[node] : NULL;
}

static hs_status list_game_objects(hs_importer *importer) {
    const hs_expansion *all = importer->expansions.items[0];
    const hs_allocator *allocator = importer->allocator;
    HS_TRY(hs_map_reserve(allocator, &importer->object_by_id, (size_t)all->objects.count + all->aliases.count));
    HS_TRY(HS_RESIZE(allocator, &importer->node_of, all->objects.count));
    HS_TRY(HS_RESIZE(allocator, &importer->next_component, all->objects.count));
    HS_TRY(HS_RESERVE(allocator, &importer->nodes, all->game_objects + 1));
    HS_TRY(HS_PUSH(allocator, &importer->nodes, (hs_unity_node){.pixels_per_unit = 100}));
    HS_EACH (const hs_unity_alias, alias, &all->aliases)
        HS_TRY(hs_map_put(allocator, &importer->object_by_id, alias->id, alias->object));
    for (uint32_t i = 0; i < all->objects.count; i++) {
        HS_TRY(hs_map_put(allocator, &importer->object_by_id, all->objects.items[i].id, i));
        if (all->objects.items[i].class != U_GAME_OBJECT)
            continue;
        importer->node_of.items[i] = importer->nodes.count;
        HS_TRY(HS_PUSH(allocator, &importer->nodes,
                       (hs_unity_node){.game_object = &all->objects.items[i], .place = UNLISTED}));
    }
    return HS_OK;
}

// By each component's own m_GameObject, since a GameObject's list lacks those that an outer file adds.
static void attach_components(hs_importer *importer) {
    for (uint32_t i = 0; i < importer->node_of.count; i++) {
        const hs_unity_object *object = importer_object(importer, i);
        const uint32_t owner = find_object(importer, object, hs_u_field(object, U_m_GameObject));
        if (object->class == U_GAME_OBJECT || owner == HS_NONE ||
            importer_object(importer, owner)->class != U_GAME_OBJECT)
            continue;
        hs_unity_node *node = &importer->nodes.items[importer->node_of.items[i] = importer->node_of.items[owner]];
        if (u_is_transform(object)) {
            node->transform = node->transform ? node->transform : object;
        } else if (!object->removed) {
            *(node->last_component ? &importer->next_component.items[node->last_component - 1]
                                   : &node->first_component) = i + 1;
            node->last_component = i + 1;
        }
    }
}

static void number_children(hs_importer *importer, const hs_unity_object *owner, const hs_value *list,
                            uint32_t parent) {
    for (uint32_t i = 0; hs_u_item(list, i); i++) {
        hs_unity_node *child = hs_referred_node(importer, owner, hs_u_item(list, i));
        if (child && child->parent == parent && child->place == UNLISTED)
            child->place = (float)i;
    }
}

// Listed children come first, and then those that outer files add, the innermost file's first.
static inline bool sibling_precedes(const hs_unity_node *nodes, const uint32_t *first, const uint32_t *second) {
    const hs_unity_node *a = &nodes[*first], *b = &nodes[*second];
    if (a->place != b->place || !a->transform || !b->transform)
        return a->place < b->place;
    if (a->transform->level != b->transform->level)
        return a->transform->level > b->transform->level;
    if (a->transform->added_order != b->transform->added_order)
        return a->transform->added_order < b->transform->added_order;
    return u_int(a->transform, U_m_RootOrder, 0) < u_int(b->transform, U_m_RootOrder, 0);
}

HS_DEFINE_SORT(sort_siblings, uint32_t, const hs_unity_node *, sibling_precedes)

static hs_status order_children(hs_importer *importer) {
    hs_unity_node *nodes = importer->nodes.items;
    const uint32_t count = importer->nodes.count;
    HS_TRY(HS_RESIZE(importer->allocator, &importer->children, hs_sort_room(count)));
    for (uint32_t i = 1; i < count; i++) {
        nodes[i].parent = find_node(importer, nodes[i].transform, hs_u_field(nodes[i].transform, U_m_Father));
        nodes[nodes[i].parent].child_count++;
    }
    for (uint32_t i = 0, next = 0; i < count; i++) {
        nodes[i].first_child = next;
        next += nodes[i].child_count;
        nodes[i].child_count = 0;
        number_children(importer, nodes[i].transform, hs_u_field(nodes[i].transform, U_m_Children), i);
    }
    HS_EACH (const hs_unity_object, object, &importer->expansions.items[0]->objects)
        if (object->class == U_SCENE_ROOTS)
            number_children(importer, object, hs_u_field(object, U_m_Roots), 0);
    for (uint32_t i = 1; i < count; i++) {
        hs_unity_node *parent = &nodes[nodes[i].parent];
        importer->children.items[parent->first_child + parent->child_count++] = i;
        if (nodes[i].place == UNLISTED && nodes[i].transform && nodes[i].transform->insert_index)
            nodes[i].place = (float)nodes[i].transform->insert_index - 1.5F;
    }
    for (uint32_t i = 0; i < count; i++)
        sort_siblings(importer->children.items + nodes[i].first_child, importer->children.items + count,
                      nodes[i].child_count, nodes);
    return HS_OK;
}

static hs_source source_of(const hs_importer *importer, const hs_unity_node *node) {
    return hs_graph_locate(importer->graph, object_origin(node->game_object));
}

// `seen` counts the removed ones too.
static hs_status list_in_order(hs_importer *importer, uint32_t parent, int level, bool removed, uint32_t *seen) {
    const hs_unity_node *nodes = importer->nodes.items;
    if (level > HS_MAX_NESTING)
        return HS_FAIL(importer->error, HS_ERROR_LIMIT, source_of(importer, &nodes[parent]),
                       "nodes are nested deeper than the limit of %d", HS_MAX_NESTING);
    for (uint32_t i = 0; i < nodes[parent].child_count; i++) {
        const uint32_t child = importer->children.items[nodes[parent].first_child + i];
        const bool is_removed = removed || nodes[child].game_object->removed;
        ++*seen;
        if (!is_removed)
            importer->order.items[importer->order.count++] = child;
        HS_TRY(list_in_order(importer, child, level + 1, is_removed, seen));
    }
    return HS_OK;
}

hs_status hs_arrange_nodes(hs_importer *importer) {
    HS_TRY(list_game_objects(importer));
    attach_components(importer);
    HS_TRY(order_children(importer));
    HS_TRY(HS_RESERVE(importer->allocator, &importer->order, importer->nodes.count));
    uint32_t seen = 1;
    HS_TRY(list_in_order(importer, 0, 0, false, &seen));
    for (uint32_t i = 1; seen < importer->nodes.count && i < importer->nodes.count; i++) {
        uint32_t above = i;
        for (int level = 0; above && level <= HS_MAX_NESTING; level++)
            above = importer->nodes.items[above].parent;
        if (above)
            return HS_FAIL(importer->error, HS_ERROR_INVALID, source_of(importer, &importer->nodes.items[above]),
                           "this GameObject is its own ancestor, through m_Father");
    }
    return HS_OK;
}
