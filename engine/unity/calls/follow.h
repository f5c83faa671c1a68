// Following a trail from one component to the objects that it may mean.
#ifndef HS_UNITY_CALLS_FOLLOW_H
#define HS_UNITY_CALLS_FOLLOW_H

#include "unity/calls/binder.h"

// An object; or a value of one of the game's serializable classes, which is saved inside an object.
typedef struct hs_find {
    hs_actor actor;         // for a value, the object that holds it, but with the value's class as its script
    const hs_value *inside; // the value; null for an object
    bool is_item;           // of a list
} hs_find;

typedef struct hs_follower {
    hs_binder *binder;
    HS_ARRAY(hs_find) finds; // a stack
    hs_map spent;            // searches through the whole file that have been made, each for one change
    const void *change;      // what is being followed
    bool was_spent;          // some of its finds were left out for that reason
    int depth;
    HS_ARRAY(const hs_cs_script *) classes;
    hs_map class_by_field;
} hs_follower;

// Appends to `finds`.
hs_status hs_follow(hs_follower *f, const hs_find *self, const hs_cs_trail *trail);
// Appends what is saved in one field of `holder`.
hs_status hs_follow_saved(hs_follower *f, const hs_find *holder, const hs_cs_field *field);
void hs_follower_free(hs_follower *f);

#endif
