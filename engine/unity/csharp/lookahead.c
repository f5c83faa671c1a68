// Looking along tokens.
#include "unity/csharp/tokens.h"

enum { LONGEST_TYPE_ARGUMENTS = 128, DEEPEST_TYPE_ARGUMENTS = 8 };

bool hs_cs_listed(const char *list, const char *word) {
    const size_t length = strlen(word);
    for (const char *at = list; length > 0 && (at = strchr(at + 1, word[0])) != NULL;)
        if (at[-1] == ' ' && strncmp(at, word, length) == 0 && at[length] == ' ')
            return true;
    return false;
}

const hs_cs_token *hs_cs_find(const hs_cs_token *at, const char *mark) {
    while (!cs_closes(at) && !cs_is(at, mark))
        at = cs_after(at);
    return at;
}

const hs_cs_token *hs_cs_skip_type_arguments(const hs_cs_token *at) {
    if (!cs_is(at, "<"))
        return at;
    int depth = 0;
    for (const hs_cs_token *next = at; next - at < LONGEST_TYPE_ARGUMENTS && depth <= DEEPEST_TYPE_ARGUMENTS;
         next = cs_after(next)) {
        if (next->kind != CS_WORD && !cs_is_one_of(next, " < > , . :: ? * ( [ "))
            break;
        depth += cs_is(next, "<") - cs_is(next, ">");
        if (depth == 0)
            return next + 1;
    }
    return at;
}
