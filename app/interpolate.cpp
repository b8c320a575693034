#include "app/commands.h"
#include "app/key_options.h"
#include "core/scene/edits.h"

#include <QFileInfo>

namespace marey {

void runInterpolate(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A full take, or one that holds only keys."));
    arguments.addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
    arguments.addOption("method", "NAME", Tr::tr("step, linear (the default), catmull-rom or bezier."));
    arguments.addOption("rotation", "NAME", Tr::tr("euler, or quaternion (the default)."));
    addKeyOptions(arguments);
    arguments.addOption("force", {}, Tr::tr("Let an AMC replace a different ASF of its name."));
    arguments.addReadOptions();
    arguments.parse();
    requireOneKeyOption(arguments);
    const Method method{
        arguments.choice<Interpolation>("method", interpolationChoices()).value_or(Interpolation::Linear),
        arguments.choice<RotationMode>("rotation", rotationModeChoices()).value_or(RotationMode::Quaternion)};
    const int length = arguments.integer("length", 1, limits::frames).value_or(0);
    const Take source = readTake(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    const KeyPlan plan = keyPlanFor(arguments, source.frameCount());
    const Take keyed = withMethod(keyedTake(source, plan), method);
    const Take full = fullTake(keyed, length);
    if (length > 0 && full.frameCount() > length)
        arguments.warnings
            << Tr::tr("The keys reach past --length; all %1 frames were written.").arg(full.frameCount());
    // A project can hold the keys themselves, which stay editable.
    Scene scene = sceneOfTake(QFileInfo(arguments.positional(0)).completeBaseName(),
                              isProjectPath(arguments.positional(1)) ? keyed : full);
    scene.settings.frames = full.frameCount();
    writeScene(scene, arguments.positional(1), {.force = arguments.has("force")}, arguments.warnings);
    printJson({{"frames", full.frameCount()}, {"keys", countOf(plan.keyFrames)}});
}

} // namespace marey
