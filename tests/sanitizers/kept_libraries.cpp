/// Keeps every library loaded. What a graphics driver holds in its globals would look leaked once it was unloaded, and
/// its frames would have no name to suppress them by.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}
