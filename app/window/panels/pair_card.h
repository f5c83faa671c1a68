// The card that says whether two selected nodes set off a trigger, or what could set off the selected one.
#ifndef APP_WINDOW_PANELS_PAIR_CARD_H
#define APP_WINDOW_PANELS_PAIR_CARD_H

#include "window/app.h"

// Draws it at the foot of the panel, and takes that much off the panel. True if it stands in for the click's card.
bool cut_pair_card(app *a, rect *panel);

#endif
