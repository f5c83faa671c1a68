// Between the program's UTF-8 and Windows' UTF-16. The caller frees each result.
#ifndef APP_PLATFORM_WIDE_WINDOWS_H
#define APP_PLATFORM_WIDE_WINDOWS_H

#include <wchar.h>

wchar_t *to_wide(const char *text);
// A whole path with the prefix that lifts the limit on its length.
wchar_t *to_wide_path(const char *path);
char *from_wide(const wchar_t *text);

#endif
