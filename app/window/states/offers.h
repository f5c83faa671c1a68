// The cards on the stage that offer a way on: out of a blank screen, and into the scene that a call loads.
#ifndef APP_WINDOW_STATES_OFFERS_H
#define APP_WINDOW_STATES_OFFERS_H

#include "window/app.h"

offers_view *offers_view_create(void);
void offers_view_destroy(offers_view *view);
// Looks at the stage once it has come to rest. True if the card would differ.
bool tend_offers(app *a);
bool offers_are_busy(const app *a);
void draw_offers(app *a);

#endif
