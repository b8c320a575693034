#include "app/commands.h"

namespace marey {

void runConvert(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("The file to read."));
    arguments.addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
    arguments.addOption("axes", "NAME", Tr::tr("Convert to y-up, z-up, y-up-left or z-up-left."));
    arguments.addOption("unit", "UNIT", Tr::tr("Convert to this unit: metres as a number, or m, cm, mm, in or ft."));
    arguments.addOption("fps", "N", Tr::tr("Resample to this rate."));
    arguments.addOption("frames", "A:B", Tr::tr("Only these frames, counted from 0, with both ends."));
    arguments.addOption("object", "NAME", Tr::tr("Which object of a project, for a format that holds one."));
    arguments.addOption(
        "order", "zxy|xyz",
        Tr::tr("The rotation order of a .chan file: zxy as in Nuke (the default), or xyz as in Blender."));
    arguments.addWriteOptions();
    arguments.addReadOptions();
    arguments.parse();
    WriteOptions options = arguments.writeOptions();
    options.frames = arguments.frames("frames");
    options.rate = arguments.number("fps", limits::minRate, limits::maxRate);
    options.metresPerUnit = arguments.unit("unit");
    options.axes = arguments.axes("axes");
    options.order = arguments.chanOrder("order");
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    options.object = namedObject(arguments, "object", scene);
    writeScene(scene, arguments.positional(1), options, arguments.warnings);
    printJson({{"output", arguments.positional(1)}});
}

} // namespace marey
