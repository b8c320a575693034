#include "tests/support/locomotion.h"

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
    const auto place = [&](const char* joint, int frame) -> Vec3 {
        return frames[frame][take.skeleton->find(joint).value_or(0)].translation() * take.metresPerUnit;
    };
    const auto jump = [&](const char* joint, int frame) {
        return (place(joint, frame + 1) - 2 * place(joint, frame) + place(joint, frame - 1)).norm() * rate;
    };
    const auto bend = [&](const char* hip, const char* knee, const char* ankle, int frame) {
        return degreesBetween(place(knee, frame) - place(hip, frame), place(ankle, frame) - place(knee, frame));
    };
    Gait gait;
    for (int frame = 1; frame + 1 < countOf(frames); ++frame) {
        double slowest = std::numeric_limits<double>::infinity();
        for (const char* joint : {"lfoot", "ltoes", "rfoot", "rtoes"})
            slowest =
                std::min(slowest, (place(joint, frame) - place(joint, frame - 1)).cwiseProduct(Vec3(1, 0, 1)).norm());
        gait.plantedSpeed.push_back(1000 * rate * slowest);
        gait.kneeJolt.push_back(rate * std::max(jump("ltibia", frame), jump("rtibia", frame)));
        gait.kneeBend.push_back((bend("lfemur", "ltibia", "lfoot", frame) + bend("rfemur", "rtibia", "rfoot", frame)) /
                                2);
        gait.hipsJump.push_back(jump("root", frame));
        gait.hips.push_back(place("root", frame));
    }
    return gait;
}

double peakOf(std::span<const Take> takes, std::vector<double> Gait::* measure) {
    double peak = 0;
    for (const Take& take : takes)
        for (int lead = 0; lead < 4; ++lead)
            peak = std::max(peak, std::ranges::max(gaitOf(take, lead / 120.0).*measure));
    return peak;
}

} // namespace marey
