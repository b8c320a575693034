#include "app/commands.h"
#include "core/io/formats.h"
#include "core/io/mocap/joint_map.h"

namespace marey {

void runRetarget(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take."));
    arguments.addPositional("TARGET", Tr::tr("The skeleton to put it on: an ASF, or any take."));
    arguments.addPositional("OUT", Tr::tr("The file to write; its extension names the format."));
    arguments.addOption("map", "FILE", Tr::tr("A JSON object of target joints and the source joints that drive them."));
    arguments.addOption("save-map", "FILE", Tr::tr("Write the map that was used, to edit."));
    arguments.addOption("force", {}, Tr::tr("Let an AMC replace a different ASF of its name."));
    arguments.addReadOptions();
    arguments.parse();

    const Take source = readTake(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    const Take target = readTake(arguments.positional(1), {}, arguments.warnings);
    const JointMap map =
        arguments.has("map") ? readJointMap(arguments.text("map")) : automaticMap(*source.skeleton, *target.skeleton);
    const Take result = retargetedTake(source, target, map);
    writeTake(result, arguments.positional(2), {.force = arguments.has("force")}, arguments.warnings);
    if (arguments.has("save-map"))
        writeJointMap(map, arguments.text("save-map"));
    printJson({{"frames", result.frameCount()},
               {"map", jointMapJson(map)},
               {"max_limb_error_degrees", worstLimbDegrees(source, result, map)}});
}

} // namespace marey
