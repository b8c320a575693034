#include "app/commands.h"
#include "app/take_file.h"
#include "core/animation/sequence.h"
#include "core/cleanup/compare.h"
#include "core/cleanup/feet.h"
#include "core/cleanup/filters.h"
#include "core/cleanup/health.h"
#include "core/cleanup/loop.h"
#include "core/cleanup/takes.h"
#include "core/io/formats.h"

namespace marey {

namespace {

void addCleanOptions(Arguments& arguments) {
    arguments.addPositional("IN",
                            Tr::tr("A take. The tools run in the order of this list, whatever that of the flags."));
    arguments.addPositional("[OUT]", Tr::tr("The file to write; without it, the health report is printed."));
    arguments.addOption("drop-rest-pose", {}, Tr::tr("Drop a leading rest pose."));
    arguments.addOption("trim", "A:B", Tr::tr("Only these frames, counted from 0, with both ends."));
    arguments.addOption("fix-flips", {}, Tr::tr("Remove Euler flips without changing a pose."));
    arguments.addOption("despike", {}, Tr::tr("Remove spikes of one or two frames."));
    arguments.addOption("spike-size", "MM", Tr::tr("How far a spike throws the body, at least; 20 if not given."));
    arguments.addOption("smooth", "HZ", Tr::tr("Smooth with this cut-off."));
    arguments.addOption("floor", {}, Tr::tr("Put the figure on the floor."));
    arguments.addOption("lock-feet", {}, Tr::tr("Stop planted feet from sliding."));
    arguments.addOption("append", "FILE", Tr::tr("Go on with another take."));
    arguments.addOption("fade", "SECONDS", Tr::tr("How long the two takes overlap; otherwise Marey chooses."));
    arguments.addOption("loop", {}, Tr::tr("Keep the best cycle, and make it seamless."));
    arguments.addOption("in-place", {}, Tr::tr("Hold the root over one spot."));
    arguments.addOption("mirror", {}, Tr::tr("Swap left and right."));
    arguments.addOption("reverse", {}, Tr::tr("Play backwards."));
    arguments.addOption("resample", "N", Tr::tr("Resample to this rate."));
    arguments.addOption("relabel", "N", Tr::tr("Play the same frames at this rate."));
    arguments.addOption("rename", "OLD=NEW", Tr::tr("Rename a joint. It can be given many times."));
    TakeFile::addOptions(arguments);
    arguments.addReadOptions();
}

/// The tools that keep every frame in its place, so that their change can be measured.
Take mendedTake(const Arguments& arguments, const Take& source, QJsonObject& result) {
    Take take = source;
    const auto keep = [&](const char* key, const Mended& mended) {
        take = mended.take;
        result[key] = mended.count;
    };
    if (arguments.has("fix-flips"))
        keep("unflipped_values", withoutFlips(take));
    if (arguments.has("despike"))
        keep("spikes", despiked(take, arguments.number("spike-size", 0.1, 1e4).value_or(defaultSpikeMillimetres)));
    if (const std::optional<double> hertz = arguments.number("smooth", 0.01, limits::maxRate))
        take = smoothed(take, *hertz);
    if (arguments.has("floor"))
        take = onFloor(take);
    if (arguments.has("lock-feet")) {
        const Footprints before(take);
        take = withLockedFeet(take);
        const Footprints after(take);
        QJsonArray contacts;
        for (const Contact& contact : take.contacts)
            contacts << QJsonObject{{"joint", take.skeleton->joints[after.jointOf(contact.point)].name},
                                    {"first", take.framesOf(contact.span).first},
                                    {"last", take.framesOf(contact.span).last},
                                    {"slide_before_mm", before.slideOf(contact)},
                                    {"slide_mm", after.slideOf(contact)}};
        result["contacts"] = contacts;
    }
    const TakeErrors moved = compareTakes(source, take, take.range());
    result["mean_change_mm"] = moved.meanMm;
    result["max_change_mm"] = moved.maxMm;
    return take;
}

Take reshapedTake(Arguments& arguments, Take take, QJsonObject& result) {
    if (arguments.has("append"))
        take = appendedTake(take, readTake(arguments.text("append"), {}, arguments.warnings),
                            arguments.number("fade", 0, 600));
    if (arguments.has("loop")) {
        const FrameRange cycle = bestCycle(take);
        result["cycle"] = QJsonArray{cycle.first, cycle.last};
        take = loopedTake(take, cycle);
    }
    take = arguments.has("in-place") ? inPlace(take, false) : take;
    take = arguments.has("mirror") ? mirroredTake(take) : take;
    take = arguments.has("reverse") ? reversedTake(take) : take;
    if (const std::optional<double> rate = arguments.number("resample", limits::minRate, limits::maxRate))
        take = resampledTake(take, *rate);
    if (const std::optional<double> rate = arguments.number("relabel", limits::minRate, limits::maxRate))
        take = relabelledTake(take, *rate);
    for (const QString& pair : arguments.texts("rename")) {
        const std::optional<int> joint = take.skeleton->find(pair.section('=', 0, 0));
        if (!joint)
            throw Error(Tr::tr("The take has no joint called “%1”.").arg(pair.section('=', 0, 0)));
        take = withJointRenamed(take, *joint, pair.section('=', 1));
    }
    return take;
}

QJsonArray healthJson(const Take& take) {
    QJsonArray findings;
    for (const auto& [ailment, joint, frames, amount] : healthOf(take))
        findings << QJsonObject{{"kind", choiceFor(ailment, ailmentChoices()).key},
                                {"joint", take.skeleton->joints[joint].name},
                                {"first", frames.first},
                                {"last", frames.last},
                                {ailment == Ailment::Flip ? "degrees" : "mm", amount}};
    return findings;
}

} // namespace

void runClean(Arguments& arguments) {
    addCleanOptions(arguments);
    arguments.parse();

    const TakeFile file(arguments, arguments.positional(0), arguments.readOptions());
    Take take = file.take();
    take = arguments.has("drop-rest-pose") ? withoutRestPose(take) : take;
    if (const std::optional<FrameRange> frames = arguments.frames("trim"))
        take = trimmedTake(take, *frames);
    QJsonObject result;
    take = reshapedTake(arguments, mendedTake(arguments, take, result), result);
    result["frames"] = take.frameCount();
    if (arguments.positional(1).isEmpty())
        result["findings"] = healthJson(take);
    else
        file.write(take, arguments.positional(1));
    printJson(result);
}

} // namespace marey
