#include "media/assets.h"

#include <stdio.h>
#include <string.h>

const gallery_scene gallery[] = {
    {"demo", "widgets, falling boxes and triggers"},
    {"order", "a station for each sort rule"},
    {"anchors", "edges, chains, points and update modes"},
    {"triggers", "the traps of Enter, Stay and Exit"},
    {"pile", "1,000 boxes"},
    {"shop", "a menu with dead buttons to explain"},
    {"game", "a small Unity project with six mistakes in it"},
    {NULL, NULL},
};

const asset *find_asset(const char *name) {
    for (const asset *candidate = assets; candidate->name; candidate++)
        if (strcmp(candidate->name, name) == 0)
            return candidate;
    return NULL;
}

const asset *find_gallery_scene(const char *name) {
    char file[64];
    snprintf(file, sizeof file, "scenes/%.40s.yaml", name);
    return find_asset(file);
}
