#include "core/scene/shots.h"

#include <set>

namespace marey {

namespace {

int firstFrameFrom(const SceneSettings& settings, double time) {
    return std::clamp(roundToInt(std::ceil((time - timeTolerance) * settings.rate)), 0, settings.frames);
}

/// The digits that it ends with; 0 if none.
int numberOf(const QString& name) {
    const auto digits =
        std::find_if_not(name.rbegin(), name.rend(), [](QChar letter) { return letter.isDigit(); }) - name.rbegin();
    return name.right(std::min<qsizetype>(digits, 6)).toInt();
}

} // namespace

std::vector<Shot> shotsOf(const Scene& scene) {
    const auto from = [&](double time) { return firstFrameFrom(scene.settings, time); };
    std::vector<Shot> shots;
    for (int index = 0; index < countOf(scene.cuts); ++index) {
        const auto& [time, camera, slate] = scene.cuts[index];
        const int end = index + 1 < countOf(scene.cuts) ? from(scene.cuts[index + 1].time) : scene.settings.frames;
        shots.push_back({slate, camera, {index == 0 ? 0 : from(time), end - 1}, false, index});
    }
    for (int index = 0; const auto& [span, camera, slate] : scene.extraShots)
        shots.push_back({slate, camera, {from(span.start), from(span.end) - 1}, true, index++});
    std::ranges::stable_sort(shots, {},
                             [](const Shot& shot) { return std::pair(shot.slate.place, shot.frames.first); });
    return shots;
}

Slate& slateOf(Scene& scene, const Shot& shot) {
    return shot.isExtra ? scene.extraShots[shot.index].slate : scene.cuts[shot.index].slate;
}

std::vector<Shot> shotsThatPlay(const Scene& scene) {
    std::vector<Shot> shots = shotsOf(scene);
    std::erase_if(shots, std::not_fn(&Shot::plays));
    return shots;
}

std::vector<Shot> editOf(const Scene& scene) {
    std::vector<Shot> shots = shotsThatPlay(scene);
    if (shots.empty())
        throw Error(Tr::tr("The edit has no shot. Cut to a camera first."));
    return shots;
}

Reel reelOfEdit(const Scene& scene) {
    Reel reel;
    for (int played = 0; const Shot& shot : shotsThatPlay(scene)) {
        reel.spans.push_back(spanOfFrames(scene.settings, shot.frames));
        reel.editLeads.push_back(scene.settings.timeOf(played - shot.frames.first));
        played += shot.frames.count();
    }
    return reel;
}

int framesIn(std::span<const Shot> shots) {
    int frames = 0;
    for (const Shot& shot : shots)
        frames += shot.frames.count();
    return frames;
}

Shot shotNamed(const Scene& scene, const QString& name) {
    QStringList names;
    for (const Shot& shot : shotsOf(scene)) {
        if (shot.slate.name == name)
            return shot;
        names << shot.slate.name;
    }
    throw Error(names.isEmpty() ? Tr::tr("The edit has no shot. Cut to a camera first.")
                                : Tr::tr("There is no shot called “%1”. The nearest are: %2.")
                                      .arg(name, nearestTo(name, names).join(", ")));
}

std::optional<Shot> shotOn(const Scene& scene, int frame) {
    for (const Shot& shot : shotsOf(scene))
        if (!shot.isExtra && shot.frames.contains(frame))
            return shot;
    return std::nullopt;
}

Scene withShotsNamed(Scene scene) {
    const std::vector<Shot> shots = shotsOf(scene);
    std::set<QString> taken;
    for (const Shot& shot : shots)
        if (!taken.insert(shot.slate.name).second)
            slateOf(scene, shot).name.clear();
    int before = 0;
    for (auto shot = shots.begin(); shot != shots.end(); ++shot) {
        QString& name = slateOf(scene, *shot).name;
        if (name.isEmpty()) {
            const auto next = std::find_if(shot + 1, shots.end(),
                                           [&](const Shot& other) { return !slateOf(scene, other).name.isEmpty(); });
            const int after = next == shots.end() ? 0 : numberOf(next->slate.name);
            int number = after > before ? std::min((before + after) / 2, before + 10) : before / 10 * 10 + 10;
            while (!taken.insert(name = QString::asprintf("%03d", number)).second)
                ++number;
        }
        before = numberOf(name);
    }
    return scene;
}

} // namespace marey
