#include "app/commands.h"
#include "app/take_file.h"
#include "core/io/formats.h"
#include "core/io/mocap/joint_map.h"
#include "core/io/text/files.h"

#include <QJsonArray>

namespace marey {

void runRetarget(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take."));
    arguments.addPositional(
        "TARGET", Tr::tr("The skeleton to put it on: an ASF, any take, or a character, which keeps its skin."));
    arguments.addOutput();
    arguments.addOption("map", "FILE", Tr::tr("A JSON object of target joints and the source joints that drive them."));
    arguments.addOption("save-map", "FILE", Tr::tr("Write the map that was used, to edit."));
    TakeFile::addOptions(arguments);
    arguments.addOption("other-object", "NAME",
                        Tr::tr("If IN and TARGET are both projects: which character of the one that is not kept."));
    arguments.addReadOptions();
    arguments.parse();

    if (arguments.has("save-map"))
        arguments.checkSecondOutput(arguments.text("save-map"), {"map"});

    // The result takes the place of TARGET's character, unless IN is the only project or the one that is replaced.
    const QString in = arguments.positional(0);
    const QString onto = arguments.positional(1);
    const QString out = arguments.positional(2);
    const bool keepsIn = isProjectPath(in) && (!isProjectPath(onto) || (isSameFile(out, in) && !isSameFile(out, onto)));
    TakeFile sourceFile(arguments, in, arguments.readOptions(), keepsIn ? "object" : "other-object");
    const TakeFile targetFile(arguments, onto, arguments.readOptions().forOtherFiles(),
                              keepsIn ? "other-object" : "object");
    const Take source = sourceFile.take();
    const Take target = targetFile.take();
    const JointMap map =
        arguments.has("map") ? readJointMap(arguments.text("map")) : automaticMap(*source.skeleton, *target.skeleton);
    const Take result = retargetedTake(source, target, map);
    sourceFile.wear(targetFile);
    (keepsIn ? sourceFile : targetFile).write(result, out);
    if (arguments.has("save-map"))
        writeJointMap(map, arguments.text("save-map"));
    const MatchReport report = reportOnMatch(source, result, map);
    arguments.warnings << report.warnings();
    printJson(
        {{"frames", result.frameCount()},
         {"map", jointMapJson(map)},
         {"unmapped", QJsonArray::fromStringList(report.unmapped)},
         {"unused", QJsonArray::fromStringList(report.unused)},
         {"max_limb_error_degrees", report.worstLimbDegrees ? QJsonValue(*report.worstLimbDegrees) : QJsonValue()}});
}

} // namespace marey
