#include "app/commands.h"
#include "core/io/camera/bryce_table.h"

namespace marey {

namespace {

BryceCamera cameraOption(const Arguments& arguments, const QString& name) {
    const std::vector<double> values = arguments.numbers(name, 5);
    return {{values[0], values[1]}, {values[2], values[3], values[4]}};
}

} // namespace

void runCameraAim(Arguments& arguments) {
    arguments.addOption("angle", "X,Y", Tr::tr("The present angle, in degrees."));
    arguments.addOption("origin", "X,Y,Z", Tr::tr("The present origin."));
    arguments.addOption("to", "X,Y", Tr::tr("The new angle."));
    arguments.parse();
    const BryceCamera present{Vec2(arguments.numbers("angle", 2).data()), Vec3(arguments.numbers("origin", 3).data())};
    const BryceCamera turned = present.turnedTo(Vec2(arguments.numbers("to", 2).data()));
    const auto rounded = [](const Vec3& vector) { return toJson(Vec3((vector * 1e9).array().round() / 1e9 + 0.0)); };
    printJson({{"angle", QJsonArray{turned.angle.x(), turned.angle.y()}},
               {"origin", rounded(turned.origin)},
               {"world", rounded(turned.world())}});
}

void runCameraPath(Arguments& arguments) {
    arguments.addOption("from", "AX,AY,X,Y,Z", Tr::tr("The start's angle and origin."));
    arguments.addOption("to", "AX,AY,X,Y,Z", Tr::tr("The end's angle and origin."));
    arguments.addOption("count", "N", Tr::tr("How many frames the way takes."));
    arguments.addOption("include-end", {}, Tr::tr("Print the end too, as one more row."));
    arguments.addOption("first-id", "N", Tr::tr("The first row's id; 1000 if not given."));
    arguments.addOption("id-step", "N", Tr::tr("What each row adds to the id; 4 if not given."));
    arguments.parse();
    arguments.require("count");
    constexpr int mostId = 1'000'000'000;
    const BryceIds ids{arguments.integer("first-id", -mostId, mostId).value_or(BryceIds{}.first),
                       arguments.integer("id-step", -mostId, mostId).value_or(BryceIds{}.step)};
    printText(
        bryceCsv(brycePath(cameraOption(arguments, "from"), cameraOption(arguments, "to"),
                           arguments.integer("count", 1, limits::frames).value_or(1), arguments.has("include-end")),
                 ids));
}

} // namespace marey
