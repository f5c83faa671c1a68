// The parts of `hitscope check`.
#ifndef APP_CLI_CHECK_H
#define APP_CLI_CHECK_H

#include "cli/options.h"
#include "reports/check_run.h"

// Lists each file once, with the scenes and prefabs under each folder, in an order that is always the same.
void list_files(const string_list *paths, file_list *files);

void print_findings(const options *given, const check_run *run, const checked_file *file);
void print_totals(const options *given, const check_run *run);

#endif
