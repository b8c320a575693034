#include "app/commands.h"
#include "core/edit/addresses.h"

namespace marey {

void runConvert(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("The file to read."));
    arguments.addOutput();
    arguments.addOption("axes", "NAME", Tr::tr("Convert to y-up, z-up, y-up-left or z-up-left."));
    arguments.addOption("unit", "UNIT", Tr::tr("Convert to this unit: metres as a number, or m, cm, mm, in or ft."));
    arguments.addResampling();
    arguments.addFrames();
    arguments.addOption(
        "object", "NAME",
        Tr::tr("Only this object and its children. A format that holds whole scenes takes it many times."));
    arguments.addOption("shot", "NAME", Tr::tr("Only this shot's frames, and its camera."));
    arguments.addOption("takes", "scene|clips|shots",
                        Tr::tr("An FBX gets one take for the scene, or one for each clip or shot."));
    arguments.addOption("ground", {}, Tr::tr("Add a plane for the ground to a whole scene."));
    arguments.addOption(
        "order", "zxy|xyz",
        Tr::tr("The rotation order of a .chan file: zxy as in Nuke (the default), or xyz as in Blender."));
    arguments.addWriteOptions();
    arguments.addReadOptions();
    arguments.parse();
    WriteOptions options = arguments.writeOptions();
    options.frames = arguments.frames("frames");
    options.rate = arguments.rate();
    options.metresPerUnit = arguments.unit("unit");
    options.axes = arguments.axes("axes");
    options.order = arguments.chanOrder("order");
    options.shot = arguments.text("shot");
    options.takes = arguments.choice<TakeSplit>("takes", takeSplitChoices()).value_or(TakeSplit::Scene);
    options.addsGround = arguments.has("ground");
    arguments.refuseTogether("shot", "frames");
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    options.object = namedObject(arguments, "object", scene);
    if (const Format* format = findFormat(arguments.positional(1)); format && format->content == Content::WholeScene)
        for (const QString& name : arguments.texts("object"))
            options.selection.push_back(objectNamed(scene, name).id);
    else if (arguments.texts("object").size() > 1)
        arguments.warnings
            << Tr::tr("This format holds one object, so only “%1” was written.").arg(arguments.text("object"));
    writeScene(scene, arguments.positional(1), options, arguments.warnings);
    printJson({{"output", arguments.positional(1)}});
}

} // namespace marey
