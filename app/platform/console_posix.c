#include "platform/system.h"

#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

// NOLINTNEXTLINE(readability-non-const-parameter): on Windows the count changes
char **start_system(int *count, char **words) {
    (void)count;
    // A closed pipe or a full quota then fails the write, and is reported like any other error.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    return words;
}

// Here a program has no console of its own, and a desktop keeps what it prints in a log.

void end_system(bool has_failed) {
    (void)has_failed;
}

void leave_own_console(void) {
}

void tell_in_box(const char *text) {
    (void)text;
}

bool is_terminal(FILE *stream) {
    const char *terminal = getenv("TERM");
    return (!terminal || strcmp(terminal, "dumb") != 0) && isatty(fileno(stream));
}

int character_columns(uint32_t character) {
    // Only borrowed: under a UTF-8 locale SDL gives the window a title that X11 tools cannot read.
    static locale_t unicode;
    if (character < 0x80)
        return 1;
    unicode = unicode ? unicode : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(unicode);
    const int width = wcwidth((wchar_t)character);
    uselocale(before);
    return width < 0 ? 1 : width;
}
