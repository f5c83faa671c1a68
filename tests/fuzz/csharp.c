#include "unity/csharp/evidence.h"

#include <stdlib.h>

// What later stages take for granted about tokens.
static void check_tokens(hs_cs_range tokens) {
    for (const hs_cs_token *at = tokens.first; at < tokens.end; at++)
        if (cs_opens(at) && (at + at->span >= tokens.end || at[at->span].span != at->span || !cs_closes(at + at->span)))
            abort();
    if (tokens.first[-1].kind != CS_END || hs_cs_find(tokens.first, "never") != tokens.end)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    hs_arena arena = {0};
    hs_cs_file file;
    const char *bytes = hs_arena_string(&arena, (const char *)data, size);
    if (bytes && hs_cs_read(bytes, size, &arena, &file) == HS_OK) {
        check_tokens(file.tokens);
        hs_cs_next_tag_test(file.tokens.first, file.tokens.end);
    }
    hs_arena_free(&arena);
    return 0;
}
