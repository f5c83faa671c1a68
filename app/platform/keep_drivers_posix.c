// Under AddressSanitizer, libraries are never unloaded. Otherwise what the OpenGL driver's globals point to would be
// reported as leaked once it has gone, with no name by which to tell it from a leak of ours.
#include <dlfcn.h>

#if defined(__SANITIZE_ADDRESS__)
#define CHECKS_LEAKS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define CHECKS_LEAKS
#endif
#endif

#ifdef CHECKS_LEAKS
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
#endif
