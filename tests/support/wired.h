// A small Unity scene with a script, for tests of listeners and of C#.
//
// Under the Canvas (10) are the button Play (20, whose Button is 23), and the pages A (30), B (40) and Kid (50, under
// B). A has a CanvasGroup (32), and B an Image (42). Menu (60) has the script Menu.cs (62).
#ifndef TESTS_SUPPORT_WIRED_H
#define TESTS_SUPPORT_WIRED_H

#include "support/unity_text.h"

enum { MENU_ASSET = 41 };
enum { EVENTS_OWN, NO_ARGUMENT, AN_OBJECT, AN_INT, A_FLOAT, A_STRING, A_BOOL };

// One item of m_Calls. `arguments` are the members of m_Arguments, in flow style.
const char *saved_call(int target, const char *method, int mode, const char *arguments);
// The field of a UnityEvent.
const char *saved_event(const char *key, const char *calls);

typedef struct wiring {
    const char *source;  // the whole of Menu.cs; or else
    const char *members; // those of its class, which also has the fields a, b, group, image and play
    const char *calls;   // Play's
    const char *fields;  // more saved fields of the script
    const char *objects; // more of them
} wiring;

// Writes a project of its own, and returns the scene's path.
const char *write_wired(wiring parts);
hs_world *open_wired(wiring parts);

#endif
