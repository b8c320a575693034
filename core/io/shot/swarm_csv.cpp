#include "core/io/shot/swarm_csv.h"

#include "core/io/text/files.h"

namespace marey {

void writeSwarmCsv(const Evaluator& baked, ObjectId swarm, TimeSpan span, std::optional<double> rate,
                   const AxisConversion& conversion, const QString& path, const Progress& progress) {
    SharedArray<double> times = baked.flightOf(swarm).times;
    span.start = std::max(span.start, times->front());
    if (rate)
        times = frameTimes(std::min(roundToInt(std::floor(times->back() * *rate + 1e-6)) + 1, limits::frames), *rate);
    if (std::ranges::none_of(*times, [&](double time) { return span.contains(time); }))
        throw Error(Tr::tr("The swarm has no key within these frames. Choose more frames, or a rate."));
    const double scale = conversion.point(Vec3::UnitX()).norm();
    FileWriter file(path);
    std::string text = "time,boid,x,y,z,heading,pitch,bank,speed\n";
    for (int key = 0; key < countOf(*times); ++key) {
        progress.report(key, countOf(*times));
        const double time = (*times)[key];
        const std::optional<FlockPose> flock = span.contains(time) ? baked.at(time).flockOf(swarm) : std::nullopt;
        for (int index = 0; flock && index < flock->size(); ++index) {
            if (!flock->status(index).isPresent() || baked.scene().at(swarm).as<Swarm>()->editOf(index).hidden)
                continue;
            const BoidKey boid = (*flock)[index];
            const Vec3 position = conversion.point(boid.position.cast<double>());
            appendFixed(text, time, 6);
            text += ',' + std::to_string(index);
            for (const double value : {position.x(), position.y(), position.z(), unwrapDegrees(boid.heading, 0),
                                       double{boid.pitch}, double{boid.bank}, scale * boid.speed}) {
                text += ',';
                appendFixed(text, value, 6);
            }
            text += '\n';
            file.drain(text);
        }
    }
    file.write(text);
    file.commit();
}

} // namespace marey
