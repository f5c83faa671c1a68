#include "formats/unity/import.h"

#include "core/error.h"

hs_status hs_import_unity(hs_input input, const hs_load_options *options, hs_document **out, hs_error *error) {
    (void)options;
    *out = NULL;
    return HS_FAIL(error, HS_ERROR_INVALID, (hs_source){.file = input.name}, "this version cannot read Unity files");
}
