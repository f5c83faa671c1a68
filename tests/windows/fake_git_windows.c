// Stands in for git.exe, which Wine does not have. It prints the file in %FAKE_GIT% that is named after the last of its
// arguments to have one, and fails if none has.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>

int main(int count, char **words) {
    _setmode(_fileno(stdout), _O_BINARY);
    for (int i = count - 1; i > 0; i--) {
        char path[1024];
        snprintf(path, sizeof path, "%s/%s", getenv("FAKE_GIT"), words[i]);
        FILE *answer = fopen(path, "rb");
        if (!answer)
            continue;
        for (int byte; (byte = getc(answer)) != EOF;)
            putchar(byte);
        return fclose(answer);
    }
    return 1;
}
