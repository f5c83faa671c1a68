// From an Animator's controller and clips to the `animator` component.
#ifndef HS_UNITY_ANIMATION_ANIMATION_H
#define HS_UNITY_ANIMATION_ANIMATION_H

#include "unity/animation/assets.h"
#include "unity/importer.h"

// One Animator on its way. All that is made for it lies in the importer's drafts.
typedef struct hs_rig {
    hs_importer *importer;
    uint32_t slot;
    hs_asset override; // the Animator Override Controller that swaps its clips; has no fields if there is none
    size_t key_count;  // so far
} hs_rig;

// After every node is converted.
hs_status hs_convert_animators(hs_importer *importer);

// Gives the state the clip's length, and those of its curves that bear on clicks and on what is seen.
hs_status hs_take_clip(hs_rig *rig, const hs_asset *clip, hs_animator_state *state);
// Notes, on each node that the state's curves set, that the field may differ in the game.
hs_status hs_note_animated(const hs_rig *rig, const hs_animator_state *state, const hs_asset *clip);

static inline uint32_t length_of(const hs_value *list) {
    return hs_u_item(list, 0) ? list->count : 0;
}

// Room for that many, even if it is none. Null when out of memory.
#define RIG_ALLOCATE(rig, type, count)                                                                                 \
    ((type *)hs_arena_allocate(&(rig)->importer->drafts, ((size_t)(count) + 1) * sizeof(type)))

#endif
