#include "tests/support/performance.h"

#include "core/edit/edits.h"
#include "core/skeleton/walker.h"

namespace marey {

Clip locomotionClip(const QString& name) {
    return {name, loadTake(locomotionPath(name))};
}

Clip ownWalkClip(int strides) {
    return {"Walk", denseTake(walkingTake(strides, 120, 120))};
}

Scene scenePlaying(const std::vector<Clip>& clips) {
    Scene scene = sceneOfTake("Hero", *clips.front().take);
    scene.settings = withSetting(scene.settings, "fps", 30);
    for (const Clip& clip : std::span(clips).subspan(1))
        scene = addStrip(scene, {hero}, clip, stripsOf(scene.at(hero), LayerId::Base).back().end()).scene;
    return scene;
}

Scene withRow(const Scene& scene, PartRef part, const QString& key, const Value& value, double time) {
    return setValue({scene, time}, {{hero}, key, value, part});
}

NodeRef heroJoint(const Scene& scene, const QString& name) {
    const std::optional<int> joint = scene.at(hero).skeleton().find(name);
    return {hero, joint ? *joint : throw std::runtime_error("No joint " + name.toStdString())};
}

Vec3 placeOf(const Scene& scene, const QString& joint, double time) {
    return Evaluator(scene, time).positionOf(heroJoint(scene, joint));
}

double worstBetween(const Scene& a, const Scene& b, TimeSpan span) {
    const Evaluator first(a, 0);
    const Evaluator second(b, 0);
    double worst = 0;
    for (int frame = 0; frame < a.settings.frames; ++frame) {
        const double time = a.settings.timeOf(frame);
        for (int joint = 0; joint < nodeCount(a.at(hero)) && span.contains(time); ++joint)
            worst = std::max(
                worst, (first.at(time).positionOf({hero, joint}) - second.at(time).positionOf({hero, joint})).norm());
    }
    return worst;
}

} // namespace marey
