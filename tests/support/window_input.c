// What a person and a window manager do to the window.
#include "support/window_x11.h"

static void xdotool(const char *commands) {
    assert_int_equal(shell("xdotool %s", commands).status, 0);
}

void move_pointer(spot to) {
    xdotool(format("mousemove %d %d", to.x, to.y));
}

void click(spot at) {
    xdotool(format("mousemove %d %d mousedown 1 mouseup 1", at.x, at.y));
}

void drag_with(int button, spot from, spot to) {
    xdotool(
        format("mousemove %d %d mousedown %d mousemove %d %d mouseup %d", from.x, from.y, button, to.x, to.y, button));
}

void drag(spot from, spot to) {
    drag_with(1, from, to);
}

void hold(spot from, spot to) {
    xdotool(format("mousemove %d %d mousedown 1 mousemove %d %d", from.x, from.y, to.x, to.y));
}

void let_go(void) {
    xdotool("mouseup 1");
}

void shift_click(spot at) {
    xdotool(format("mousemove %d %d keydown shift click 1 keyup shift", at.x, at.y));
}

void press_keys(const char *keys) {
    xdotool(format("key %s", keys));
}

void type_text(const char *ascii) {
    xdotool(format("type -- '%s'", ascii));
}

void enter_text(spot at, const char *ascii) {
    click(at);
    type_text(ascii);
    press_keys("Return");
}

void resize_window(int width, int height) {
    XResizeWindow(x_display(), x_window(), (unsigned)width, (unsigned)height);
    XSync(x_display(), False);
}

// The source's side of the XDND protocol.
void drop_file(const char *path) {
    enum { VERSION = 5 };
    Display *display = x_display();
    const Window source = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, x_atom("XdndSelection"), source, CurrentTime);
    send_message("XdndEnter", (long[5]){(long)source, (long)VERSION << 24, (long)x_atom("text/uri-list")});
    send_message("XdndPosition", (long[5]){(long)source, 0, 0, CurrentTime, (long)x_atom("XdndActionCopy")});
    send_message("XdndDrop", (long[5]){(long)source, 0, CurrentTime});
    XEvent event;
    WAIT_UNTIL(XCheckTypedEvent(display, SelectionRequest, &event));
    const XSelectionRequestEvent request = event.xselectionrequest;
    const char *list = format("file://%s\r\n", path);
    XChangeProperty(display, request.requestor, request.property, request.target, 8, PropModeReplace,
                    (const unsigned char *)list, (int)strlen(list));
    event.xselection = (XSelectionEvent){.type = SelectionNotify,
                                         .requestor = request.requestor,
                                         .selection = request.selection,
                                         .target = request.target,
                                         .property = request.property,
                                         .time = request.time};
    XSendEvent(display, request.requestor, False, NoEventMask, &event);
    WAIT_UNTIL(XCheckTypedWindowEvent(display, source, ClientMessage, &event) &&
               event.xclient.message_type == x_atom("XdndFinished"));
    XDestroyWindow(display, source);
}
