#include "tests/support/locomotion.h"

#include "core/figure/rig.h"

#include <QDir>

namespace marey {

QString locomotionPath(const QString& name) {
    const QDir folder(MAREY_SHARED_DIR "/locomotion");
    return folder.filePath(folder.entryList({"16_\?\?-" + name + ".amc"}).value(0, name));
}

QStringList walkNames() {
    QStringList names;
    for (const QString& file : QDir(MAREY_SHARED_DIR "/locomotion").entryList({"16_*walk*.amc"}))
        names << file.section('-', 1).chopped(4);
    return names;
}

Gait gaitOf(const Take& take, double lead) {
    constexpr double rate = 30;
    const PoseSampler sampler = take.sampler();
    std::vector<std::vector<Affine>> frames;
    for (int frame = 0; lead + frame / rate <= take.duration(); ++frame)
        frames.push_back(sampler.worldAt(lead + frame / rate));
    const Rig rig(figureOf(take));
    const Leg& left = rig.legs()[0];
    const Leg& right = rig.legs()[1];
    const auto place = [&](int joint, int frame) -> Vec3 {
        return frames[frame][joint].translation() * take.metresPerUnit;
    };
    const auto jump = [&](int joint, int frame) {
        return (place(joint, frame + 1) - 2 * place(joint, frame) + place(joint, frame - 1)).norm() * rate;
    };
    const auto bend = [&](const Limb& leg, int frame) {
        return degreesBetween(place(leg.middle, frame) - place(leg.upper, frame),
                              place(leg.end, frame) - place(leg.middle, frame));
    };
    Gait gait;
    for (int frame = 1; frame + 1 < countOf(frames); ++frame) {
        double slowest = std::numeric_limits<double>::infinity();
        for (const int joint : {left.limb.end, left.ball, right.limb.end, right.ball})
            slowest = std::min(slowest, rig.level(place(joint, frame) - place(joint, frame - 1)).norm());
        gait.plantedSpeed.push_back(1000 * rate * slowest);
        gait.kneeJolt.push_back(rate * std::max(jump(left.limb.middle, frame), jump(right.limb.middle, frame)));
        gait.kneeBend.push_back((bend(left.limb, frame) + bend(right.limb, frame)) / 2);
        gait.hipsJump.push_back(jump(rig.anatomy().hips, frame));
        gait.hips.push_back(place(rig.anatomy().hips, frame));
    }
    return gait;
}

double meanUnderWay(const Gait& gait, std::vector<double> Gait::* measure) {
    double sum = 0;
    int count = 0;
    for (std::size_t frame = 1; frame < gait.hips.size(); ++frame) {
        if (30 * (gait.hips[frame] - gait.hips[frame - 1]).norm() > 0.3) {
            sum += (gait.*measure)[frame];
            ++count;
        }
    }
    return sum / count;
}

double peakOf(std::span<const Take> takes, std::vector<double> Gait::* measure) {
    double peak = 0;
    for (const Take& take : takes)
        for (int lead = 0; lead < 4; ++lead)
            peak = std::max(peak, std::ranges::max(gaitOf(take, lead / 120.0).*measure));
    return peak;
}

} // namespace marey
