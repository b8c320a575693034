#include "app/commands.h"
#include "core/cleanup/compare.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/tools.h"

namespace marey {

void runClean(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take."));
    arguments.addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
    arguments.addOption("trim", "A:B", Tr::tr("First, keep only these frames, counted from 0."));
    arguments.addOption("fix-flips", {}, Tr::tr("Second, remove Euler flips without changing a pose."));
    arguments.addOption("despike", {}, Tr::tr("Third, remove spikes of one or two frames."));
    arguments.addOption("spike-size", "MM", Tr::tr("How far a spike throws the body, at least; 20 if not given."));
    arguments.addOption("smooth", "HZ", Tr::tr("Fourth, smooth with this cut-off."));
    arguments.addOption("force", {}, Tr::tr("Let an AMC replace a different ASF of its name."));
    arguments.addReadOptions();
    arguments.parse();
    Take take = readTake(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    if (const std::optional<FrameRange> frames = arguments.frames("trim"))
        take = trimmedTake(take, *frames);
    const Take source = take;
    QJsonObject counts{{"frames", take.frameCount()}};
    const auto keep = [&](const char* key, const Mended& mended) {
        take = mended.take;
        counts[key] = mended.count;
    };
    if (arguments.has("fix-flips"))
        keep("unflipped_values", withoutFlips(take));
    if (arguments.has("despike"))
        keep("spikes", despiked(take, arguments.number("spike-size", 0.1, 1e4).value_or(defaultSpikeMillimetres)));
    if (const std::optional<double> hertz = arguments.number("smooth", 0.01, limits::maxRate))
        take = smoothed(take, *hertz);
    writeTake(take, arguments.positional(1), {.force = arguments.has("force")}, arguments.warnings);
    const TakeErrors moved = compareTakes(source, take, {0, take.frameCount() - 1});
    counts["mean_change_mm"] = moved.meanMm;
    counts["max_change_mm"] = moved.maxMm;
    printJson(counts);
}

} // namespace marey
