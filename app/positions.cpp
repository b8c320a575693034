#include "core/io/shot/positions.h"

#include "app/commands.h"

namespace marey {

void runPositions(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take, listed in its own unit and axes; or a project, in scene metres."));
    arguments.addFrames();
    arguments.addReadOptions();
    arguments.parse();
    const std::optional<FrameRange> asked = arguments.frames("frames");
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    const FrameRange frames = asked.value_or(scene.settings.range());
    checkRange(frames, scene.settings.frames);
    if (findFormat(arguments.positional(0))->content == Content::Take)
        writePositions(takeOf(*scene.objects.front()), frames, printText);
    else
        arguments.warnings << writePositions(scene, frames, printText);
}

} // namespace marey
