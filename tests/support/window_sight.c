// What can be seen of the window from outside.
#include "support/window_x11.h"

#include <X11/Xutil.h>

#include <time.h>

const char *window_title(void) {
    Atom type;
    int bits;
    unsigned long length, left;
    unsigned char *bytes = NULL;
    XGetWindowProperty(x_display(), x_window(), x_atom("_NET_WM_NAME"), 0, 1024, False, AnyPropertyType, &type, &bits,
                       &length, &left, &bytes);
    const char *title = format("%s", bytes ? (const char *)bytes : "");
    XFree(bytes);
    return title;
}

bool title_is(const char *scene) {
    return strcmp(window_title(), format("%s - hitscope", scene)) == 0;
}

const char *clipboard(void) {
    return shell("timeout 10 xclip -o -selection clipboard").out;
}

// The window lies at the screen's corner.
static XImage *grab(patch area) {
    XImage *image = XGetImage(x_display(), XDefaultRootWindow(x_display()), area.x, area.y, (unsigned)area.width,
                              (unsigned)area.height, AllPlanes, ZPixmap);
    assert_non_null(image);
    return image;
}

uint32_t pixel_at(spot at) {
    XImage *image = grab((patch){at.x, at.y, 1, 1});
    const uint32_t color = XGetPixel(image, 0, 0) & 0xffffff;
    XDestroyImage(image);
    return color;
}

size_t count_pixels(patch area, uint32_t color) {
    XImage *image = grab(area);
    size_t count = 0;
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            count += (XGetPixel(image, x, y) & 0xffffff) == color;
    XDestroyImage(image);
    return count;
}

bool window_sleeps(void) {
    enum { MARK = 0xff00ff, LOOKS = 40, NANOSECONDS_BETWEEN = 25000000 };
    GC pen = XCreateGC(x_display(), x_window(), GCForeground, &(XGCValues){.foreground = MARK});
    XDrawPoint(x_display(), x_window(), pen, 0, 0);
    XFreeGC(x_display(), pen);
    for (int look = 0; look < LOOKS; look++) {
        nanosleep(&(struct timespec){.tv_nsec = NANOSECONDS_BETWEEN}, NULL);
        if (pixel_at((spot){0, 0}) != MARK)
            return false;
    }
    return true;
}
