// Help with a path that is typed into a dialog, as a shell would give it.
#ifndef APP_WINDOW_DIALOGS_TYPED_PATHS_H
#define APP_WINDOW_DIALOGS_TYPED_PATHS_H

#include <hitscope/base.h>

// Spells out a leading "~/".
void expand_home(hs_text *path);
// Extends the path as far as the folders and scenes that start so agree. If there are several, `choices` names them.
// False if there are none.
bool complete_path(hs_text *path, hs_text *choices);

#endif
