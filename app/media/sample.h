// `game`, the sample Unity project. It is compiled into the program like the other assets. Since a Unity project is
// read from a folder, it is unpacked into the user's folder for hitscope's own files when it is first named.
#ifndef APP_MEDIA_SAMPLE_H
#define APP_MEDIA_SAMPLE_H

#include <hitscope/base.h>

// What the bare name stands for.
typedef enum sample_part { SAMPLE_PROJECT, SAMPLE_FIRST_SCENE } sample_part;

// Whether it is "game", one of its scenes as in "game/Level", or a path inside it as in "game/Assets/Prefabs". A file
// or folder named game in the current folder comes first.
bool is_sample_name(const char *name);
// Unpacks what is missing of the project, and writes the name's path over `out`. If it returns false, `out` says why.
bool unpack_sample(const char *name, sample_part bare, hs_text *out);
// Null unless the file lies in the unpacked project, which hitscope never changes. Otherwise it writes a sentence that
// says so and how to get a copy, and returns it.
const char *why_sample_is_read_only(const char *path, hs_text *out);

#endif
