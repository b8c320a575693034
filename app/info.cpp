#include "app/commands.h"

namespace marey {

void runInfo(Arguments& arguments) {
    arguments.addPositional("IN", Tr::tr("A take or a project."));
    arguments.addReadOptions();
    arguments.parse();
    const Scene scene = readScene(arguments.positional(0), arguments.readOptions(), arguments.warnings);
    const bool isTake = findFormat(arguments.positional(0))->content == Content::Take;
    QJsonArray joints;
    QJsonArray tips;
    QJsonArray objects;
    for (const Shared<Object>& object : scene.objects) {
        objects << QJsonObject{{"name", object->name},
                               {"kind", kindOf(*object).key},
                               {"parent", object->parent ? pathOf(scene, object->parent) : QJsonValue()}};
        for (const Joint& joint : object->skeleton().joints)
            (joint.isTip ? tips : joints) << (isTake ? joint.name : object->name + '/' + joint.name);
    }
    const Take take = isTake ? takeOf(*scene.objects.front()) : Take{};
    printJson({{"frames", isTake ? take.frameCount() : scene.settings.frames},
               {"fps", scene.settings.rate},
               {"joints", joints},
               {"tips", tips},
               {"objects", objects},
               {"metres_per_unit", take.metresPerUnit},
               {"up_axis", QString(choiceFor(take.axes, axesChoices()).key).left(1)}});
}

} // namespace marey
