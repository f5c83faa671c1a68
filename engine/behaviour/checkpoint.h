// Going back to an earlier moment of a scene without building it afresh. A checkpoint shares the records of that
// moment, so what has changed since is whatever has another record now, and only that is put back.
#ifndef HS_BEHAVIOUR_CHECKPOINT_H
#define HS_BEHAVIOUR_CHECKPOINT_H

#include "behaviour/behaviour.h"

// Start from all zeros. It knows nothing of bodies, so no step may be run between taking it and going back.
typedef struct hs_checkpoint {
    HS_ARRAY(hs_entry) entries; // empty if it has not been taken
    uint32_t last_serial;
    hs_in_motion motion;
} hs_checkpoint;

// The scene must be at rest.
hs_status hs_checkpoint_take(hs_checkpoint *checkpoint, const hs_behaviour *b);
// False once a node of that moment has been destroyed.
bool hs_checkpoint_holds(const hs_checkpoint *checkpoint, const hs_scene *scene);
hs_status hs_checkpoint_return(const hs_checkpoint *checkpoint, hs_behaviour *b);
void hs_checkpoint_free(hs_checkpoint *checkpoint, const hs_allocator *allocator);

static inline bool checkpoint_differs_at(const hs_checkpoint *checkpoint, const hs_scene *scene, uint32_t slot) {
    return slot >= checkpoint->entries.count || checkpoint->entries.items[slot].record != scene_record(scene, slot);
}

#endif
