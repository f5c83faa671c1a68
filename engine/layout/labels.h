// Labels as layout sees them: the size that one asks for, and where its words lie.
#ifndef HS_LAYOUT_LABELS_H
#define HS_LAYOUT_LABELS_H

#include "layout/layout.h"
#include "text/typesetter.h"

enum { HS_REMEMBERED_SIZES = 4096 };

typedef struct hs_remembered_size {
    uint64_t key; // of the label and of what it was asked; 0 for none
    hs_text_size size;
} hs_remembered_size;

// What measuring may write to, although it reads a constant layout.
struct hs_measurer {
    hs_typesetter typesetter;
    bool ran_out_of_memory;
    uint32_t last_wording;
    HS_ARRAY(hs_remembered_size) sizes; // each has one place, by its key, which a later one may take
};

// Call it before the labels of touched nodes are measured.
void hs_forget_changed_labels(hs_layout *layout);

// False unless the node has a label and a font.
bool hs_label_job(const hs_layout *layout, uint32_t slot, hs_text_job *out);
// The box around the words of the node's label, in its own space. It reads the font if nothing has yet.
// HS_ERROR_NOT_FOUND if the node shows no words.
hs_status hs_label_box(const hs_layout *layout, uint32_t slot, hs_box *out);

// For a cell whose graphic has a label.
hs_offer hs_label_offer(const hs_layout *layout, hs_cell *cell, int axis);
hs_offer hs_input_field_offer(const hs_layout *layout, hs_cell *cell, const hs_input_field *field, int axis);
// The nearest input field above the node that is measured by its label; 0 for none.
uint32_t hs_field_of_label(const hs_scene *scene, uint32_t slot);

#endif
