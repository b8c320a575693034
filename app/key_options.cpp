#include "app/key_options.h"

#include "core/io/text/number_list.h"

namespace marey {

void addKeyOptions(Arguments& arguments) {
    arguments.addOption("every", "N", Tr::tr("IN is a full take: keep frames 0, N, 2N… and the last."));
    arguments.addOption("key-frames", "FILE",
                        Tr::tr("The keys' frames, counted from 1. If IN has exactly that many frames they are the "
                               "keys; otherwise they are picked from it."));
    arguments.addOption("spacing", "N", Tr::tr("IN holds only keys, N frames apart."));
    arguments.addOption("gaps", "FILE", Tr::tr("IN holds only keys; the file has the distance from each to the next."));
    arguments.addOption("length", "N", Tr::tr("Extend the result to N frames, holding the last key."));
}

void requireOneKeyOption(const Arguments& arguments) {
    if (std::ranges::count_if(std::array{"every", "key-frames", "spacing", "gaps"},
                              [&](const char* name) { return arguments.has(name); }) != 1)
        throw UsageError(Tr::tr("Give exactly one of --every, --key-frames, --spacing and --gaps."));
}

KeyPlan keyPlanFor(const Arguments& arguments, int frameCount) {
    if (const std::optional<int> every = arguments.integer("every", 1, limits::frames))
        return everyNthFrame(frameCount, *every);
    if (const std::optional<int> spacing = arguments.integer("spacing", 1, limits::frames))
        return spacedFrames(frameCount, *spacing);
    return arguments.has("gaps") ? gappedFrames(frameCount, readNumberList(arguments.text("gaps")))
                                 : listedFrames(frameCount, readNumberList(arguments.text("key-frames")));
}

} // namespace marey
