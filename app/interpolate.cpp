#include "app/commands.h"
#include "app/key_options.h"
#include "app/take_file.h"

#include <QFileInfo>

namespace marey {

void runInterpolate(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A full take, or one that holds only keys."));
    arguments.addOutput();
    arguments.addOption("method", "NAME", Tr::tr("step, linear (the default), catmull-rom or bezier."));
    arguments.addOption("rotation", "NAME", Tr::tr("euler, or quaternion (the default)."));
    addKeyOptions(arguments);
    TakeFile::addOptions(arguments);
    arguments.addReadOptions();
    arguments.parse();
    requireOneKeyOption(arguments);
    const Method method{
        arguments.choice<Interpolation>("method", interpolationChoices()).value_or(Interpolation::Linear),
        arguments.choice<RotationMode>("rotation", rotationModeChoices()).value_or(RotationMode::Quaternion)};
    const int length = arguments.integer("length", 1, limits::frames).value_or(0);
    const TakeFile file(arguments, arguments.positional(0), arguments.readOptions());
    const Take source = file.take();
    const KeyPlan plan = keyPlanFor(arguments, source.frameCount());
    const Take keyed = withMethod(keyedTake(source, plan), method);
    const Take full = fullTake(keyed, length);
    if (length > 0 && full.frameCount() > length)
        arguments.warnings
            << Tr::tr("The keys reach past --length; all %1 frames were written.").arg(full.frameCount());
    // A project can hold the keys themselves, which stay editable.
    file.write(isProjectPath(arguments.positional(1)) ? keyed : full, arguments.positional(1),
               QFileInfo(arguments.positional(0)).completeBaseName(), length);
    printJson({{"frames", full.frameCount()}, {"keys", countOf(plan.keyFrames)}});
}

} // namespace marey
