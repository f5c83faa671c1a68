// Shorthand for writing the table. Rows that name a field of ours first define ROW_TYPE as its struct, and
// ROW_COMPONENT as its component. A saved key must also be listed in files/keys.h.
#ifndef HS_UNITY_TABLE_ROWS_H
#define HS_UNITY_TABLE_ROWS_H

#include "unity/table/table.h"

#define SAVED(saved_key, saved_path, text, saved_kind)                                                                 \
    .key = U_##saved_key, .path = (saved_path), .label = (text), .kind = HS_SAVED_##saved_kind
#define OURS(how, member)                                                                                              \
    .tie = (how), .component = ROW_COMPONENT, .offset = offsetof(ROW_TYPE, member),                                    \
    .size = sizeof(((ROW_TYPE *)0)->member)

// A value that is only shown, one that is copied to our field, and one from which a converter works our field out.
#define SHOW(key, label, kind) SAVED(key, #key, label, kind)
#define COPY(key, label, kind, member) SAVED(key, #key, label, kind), OURS(HS_TIE_COPY, member)
#define DERIVE(key, label, kind, member) SAVED(key, #key, label, kind), OURS(HS_TIE_DERIVED, member)

// The tick beside a component's name.
#define ENABLED COPY(m_Enabled, "Enabled", SWITCH, enabled), .initial = 1
#define SHOW_ENABLED SHOW(m_Enabled, "Enabled", SWITCH), .initial = 1

#define EVERYTHING (-1)

#define CLASS(saved_name, inspector_title, its_rows)                                                                   \
    .class = {.name = (saved_name), .title = (inspector_title), .rows = (its_rows), .row_count = HS_COUNT(its_rows)}
#define SCRIPT(its_kind, its_guid, its_dll_id) .kind = (its_kind), .guid = (its_guid), .dll_id = (its_dll_id)
#define END_OF_TYPES .class.name = NULL

extern const char *const hs_alignment_labels[];

#endif
