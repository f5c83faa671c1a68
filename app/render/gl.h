// OpenGL 3.3 core: a context in a window or off the screen, shader programs, and pictures read back.
#ifndef APP_RENDER_GL_H
#define APP_RENDER_GL_H

#include <epoxy/gl.h>

#include <hitscope/world.h>

#include <SDL_video.h>

typedef struct surface {
    SDL_Window *window;
    SDL_GLContext context;
    bool is_software;
} surface;

// Each prints why it fails, and names the commands that need no graphics. Close the surface either way.
bool open_window_surface(surface *out, const char *title, int width, int height);
bool open_hidden_surface(surface *out);
void close_surface(surface *opened);

// From assets/shaders/NAME.vert and NAME.frag, with `variant` defined. Prints the log and gives 0 on failure.
GLuint make_program(const char *name, const char *variant);

// A framebuffer to draw a picture into, since a hidden window's own does not follow a resize.
typedef struct picture_target {
    int width, height;
    GLuint framebuffers[2], renderbuffers[3];
} picture_target;

// Binds it for drawing. False if the driver cannot make one that large. Close it either way.
bool open_picture_target(picture_target *out, int width, int height, bool smooth);
// Opaque rows from the top down. Free the result.
uint8_t *read_picture(const picture_target *target);
void close_picture_target(picture_target *target);

#endif
