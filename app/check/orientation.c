// Which way up a game is played, as far as its files say.
#include "check/survey.h"

#include "support/strings.h"

#include <stdio.h>
#include <string.h>

// The settings in the nearest project from this folder up; null if there are none.
static FILE *open_player_settings(char *folder) {
    hs_text path = {0};
    FILE *file = NULL;
    for (char *end = folder + strlen(folder); end && !file; end = strrchr(folder, '/')) {
        *end = '\0';
        file = fopen(text_set(&path, "%s/ProjectSettings/ProjectSettings.asset", folder), "r");
    }
    hs_text_free(&path);
    return file;
}

static bool has_setting(const char *line, const char *key, const char *values) {
    line += strspn(line, " ");
    return strncmp(line, key, strlen(key)) == 0 && line[strlen(key)] && strchr(values, line[strlen(key)]);
}

// The default is 0 or 1 for portrait, 2 or 3 for landscape, and 4 to turn to whichever sides are allowed.
static orientation read_player_settings(FILE *file) {
    orientation fixed = ANY_WAY_UP;
    bool portrait = false, landscape = false;
    for (char line[256]; fgets(line, sizeof line, file);) {
        fixed = has_setting(line, "defaultScreenOrientation: ", "01")   ? PORTRAIT
                : has_setting(line, "defaultScreenOrientation: ", "23") ? LANDSCAPE
                                                                        : fixed;
        portrait |= has_setting(line, "allowedAutorotateToPortrait: ", "1") ||
                    has_setting(line, "allowedAutorotateToPortraitUpsideDown: ", "1");
        landscape |= has_setting(line, "allowedAutorotateToLandscapeLeft: ", "1") ||
                     has_setting(line, "allowedAutorotateToLandscapeRight: ", "1");
    }
    return fixed != ANY_WAY_UP || portrait == landscape ? fixed : portrait ? PORTRAIT : LANDSCAPE;
}

orientation project_orientation(const char *path) {
    char *whole = realpath(path, NULL);
    FILE *file = whole ? open_player_settings(whole) : NULL;
    const orientation found = file ? read_player_settings(file) : ANY_WAY_UP;
    if (file)
        fclose(file);
    free(whole);
    return found;
}

// A landscape reference says nothing: it is the default, and what games that turn use too.
orientation canvas_orientation(const hs_world *world, hs_node node) {
    orientation found = ANY_WAY_UP;
    for (; !hs_node_is_null(node); node = hs_node_parent(world, node)) {
        hs_scaler scaler;
        if (hs_node_has(world, node, HS_CANVAS))
            found = hs_node_get_scaler(world, node, &scaler) == HS_OK && scaler.enabled &&
                            scaler.reference.y > scaler.reference.x
                        ? PORTRAIT
                        : ANY_WAY_UP;
    }
    return found;
}

bool holds_only_in(const finding *f, orientation way) {
    EACH (const hs_screen, screen, &f->screens)
        if ((screen->height > screen->width ? PORTRAIT : LANDSCAPE) != way)
            return false;
    return true;
}
