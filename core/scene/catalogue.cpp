#include "core/scene/catalogue.h"

#include "core/scene/edits.h"
#include "core/skeleton/walker.h"

namespace marey {

namespace {

Object makeWalker(const Scene& scene, const Vec3& focus) {
    const int strides = std::clamp(roundToInt(std::ceil(scene.settings.endTime())), 1, 600);
    Object walker = characterObject(Tr::tr("Walker"), walkingTake(strides, 8, 24));
    walker.placement.position = {std::round(focus.x()) + countOf(scene.characters()), 0, std::round(focus.z())};
    return walker;
}

Scene walkExample() {
    return addObject({}, makeWalker({}, Vec3::Zero()));
}

} // namespace

std::span<const Addable> addables() {
    static const std::vector<Addable> list{
        {"character", QT_TRANSLATE_NOOP("Marey", "Walking &Character"), Character::kind.key, makeWalker}};
    return list;
}

std::span<const Example> examples() {
    static const std::vector<Example> list{{"walk", QT_TRANSLATE_NOOP("Marey", "Walk"), walkExample}};
    return list;
}

Scene exampleScene(const QString& key) {
    QStringList keys;
    for (const Example& example : examples()) {
        if (key == example.key)
            return example.make();
        keys << example.key;
    }
    throw Error(Tr::tr("There is no example called “%1”. The examples are: %2.").arg(key, keys.join(", ")));
}

} // namespace marey
