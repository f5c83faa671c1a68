// The words for why a click is lost. `check` uses them too.
#ifndef HS_RAYCAST_SENTENCES_H
#define HS_RAYCAST_SENTENCES_H

#include "raycast/picker.h"

// Templates, in which {node}, {by}, {top}, {handler} and {lock} stand for paths, {own} and {winning} for the values
// that the deciding rule compares, and {layer} for the node's layer.
typedef struct hs_wording {
    const char *cause;
    const char *fix; // may be empty
    hs_node blamed;  // whose file and line are cited
} hs_wording;

hs_wording hs_choose_wording(const hs_picker *picker, const hs_explanation *explanation);
void hs_fill_template(const hs_picker *picker, const hs_explanation *explanation, const char *template, hs_text *out);

// Null if the node is exact.
const char *hs_approximation_of(const hs_scene *scene, uint32_t slot);

#endif
