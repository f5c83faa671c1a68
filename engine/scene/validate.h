// Checks on a draft, before it becomes a record.
#ifndef HS_SCENE_VALIDATE_H
#define HS_SCENE_VALIDATE_H

#include "scene/read.h"

// What components need of each other and of their own keys. `map`, which may be null, places the error.
hs_status hs_validate_combination(const hs_reader *reader, const hs_value *map, const hs_draft *draft);
// For structs that a caller filled in, which have not been through the reader.
hs_status hs_validate_fields(const hs_reader *reader, const hs_graph *graph, const hs_table *table, const void *item);
// For what another program wrote: brings numbers into range, and drops components that cannot be there.
hs_status hs_draft_make_valid(hs_draft *draft);
hs_status hs_check_list_size(const hs_reader *reader, const hs_field *field, size_t count, hs_source source);
hs_status hs_check_embedded(const hs_reader *reader, const hs_field *field, const hs_value *value);

#endif
