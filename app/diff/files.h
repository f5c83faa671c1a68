// Choosing the files that a diff compares.
#ifndef APP_DIFF_FILES_H
#define APP_DIFF_FILES_H

#include "diff/trees.h"
#include "reports/diff_run.h"

// Lists, by name, each scene and prefab in a scope that a changed file can affect, and each one anywhere that a changed
// file in a scope can. A file that was renamed is paired with its old self by its GUID.
void list_affected_files(const tree_pair *trees, diff_run *run);

#endif
