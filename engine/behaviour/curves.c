#include "behaviour/parts.h"

static float between(const hs_curve_key *from, const hs_curve_key *to, float time) {
    const float span = to->time - from->time;
    if (from->holds || span <= 0)
        return from->value;
    const float t = (time - from->time) / span, rest = 1 - t;
    const float leaving = (1 + 2 * t) * from->value + t * span * from->out_slope;
    const float arriving = (3 - 2 * t) * to->value - rest * span * to->in_slope;
    return rest * rest * leaving + t * t * arriving;
}

// The curve must have a key.
float hs_curve_value(const hs_curve *curve, float time) {
    if (time <= curve->keys[0].time)
        return curve->keys[0].value;
    for (size_t i = 1; i < curve->key_count; i++)
        if (time < curve->keys[i].time)
            return between(&curve->keys[i - 1], &curve->keys[i], time);
    return curve->keys[curve->key_count - 1].value;
}
