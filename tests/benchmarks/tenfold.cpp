#include "core/io/text/files.h"
#include "tests/benchmarks/ratios.h"

#include <cmath>

namespace marey {

namespace {

/// The steps of `marey edit` that make a project of some size, as words.
using Steps = std::function<QString(int size)>;

/// `pattern` for each number below `count`, which stands for {N}. {M} is the next number, and {F} is {N} times
/// `frames`.
QString each(int count, const QString& pattern, int frames = 0, const QString& between = " ") {
    QStringList parts;
    for (int index = 0; index < count; ++index)
        parts << QString(pattern)
                     .replace("{N}", QString::number(index))
                     .replace("{M}", QString::number(index + 1))
                     .replace("{F}", QString::number(index * frames));
    return parts.join(between);
}

QString lasting(int frames) {
    return QString("--set Scene.frames=%1 ").arg(frames);
}

QString strips(int count) {
    return "--import A=@walk.bvh " + each(count - 1, "--strip A@{F}=@walk.bvh", 220);
}

QString layers(int count) {
    return lasting(2400) + "--add A=character " +
           each(count, "--layer A=L{N} --key A/Head.rotation@0=0,1,0 --key A/Head.rotation@2000=1,0,0");
}

QString routePoints(int count) {
    QString table = "x,z\n";
    for (int point = 0; point < count; ++point)
        table += QString("%1,%2\n").arg(2 * std::sin(point)).arg(2 * point);
    writeFile(scratchPath("way.csv"), viewOf(table.toUtf8()));
    return "--add A=character --route A=@way.csv";
}

QString looks(int count) {
    return "--add Eye=camera " + each(count, "--add A{N}=character --set A{N}.look_at=Eye --set A{N}.left_hand_on=Eye");
}

QString parents(int depth) {
    return lasting(24'000) + "--add B0=box --key B0.position@0=0,0,0 --key B0.position@9=1,0,0 " +
           each(depth, "--add B{M}=box --set B{M}.parent=B{N}");
}

QString attachments(int count) {
    return lasting(24'000) + "--add A=box --key A.position@0=0,0,0 --key A.position@24000=9,0,0 --add Cup=box " +
           "--set Cup.attachments=[" + each(count, R"({"to":"A","start":{F},"end":{F}.5})", 1000 / count, ",") + "]";
}

QString crowd(int count) {
    const double side = 1.6 * std::sqrt(count);
    return QString("--add C=crowd --add Door=marker --set C.count=%1 --set C.start_size=%2,0,%2 --set "
                   "C.bounds_size=200,2,200 --set Door.position=90,0,0 --set C.goal=Door ")
        .arg(count)
        .arg(side);
}

QString states(int count) {
    return crowd(300) + "--set C.states=[" + each(count, R"({"name":"S{N}"})", 0, ",") + "] --set C.transitions=[" +
           each(count - 1, R"({"from":"S{N}","to":"S{M}","time":0.3})", 0, ",") + "]";
}

QString setProps(int count) {
    QString steps = crowd(100);
    for (int prop = 0; prop < count; ++prop)
        steps += QString("--add P%1=box --set P%1.position=%2,0.5,%3 ")
                     .arg(prop)
                     .arg(12 + prop / 15 * 3)
                     .arg(prop % 15 * 3 - 21);
    return steps;
}

QString shots(int count) {
    return lasting(2 * count) + "--add Eye=camera --add B=box " + each(count, "--cut Eye@{F}", 2);
}

QString markers(int count) {
    return lasting(count) + each(count, "--marker M{N}@{N}");
}

QString sound(int minutes) {
    running("ffmpeg", {"-y", "-f", "lavfi", "-i", QString("sine=beep_factor=4:d=%1").arg(60 * minutes),
                       scratchPath("beeps.flac")})();
    return "--import Beeps=@beeps.flac";
}

QString performance(int seconds) {
    return lasting(24 * seconds) + "--add A=character " + crowd(20);
}

/// A word that begins with @, or has it after =, names a scratch file.
QStringList wordsOf(QString line) {
    return line.replace("=@", '=' + scratchPath({}) + '/')
        .replace(" @", ' ' + scratchPath({}) + '/')
        .split(' ', Qt::SkipEmptyParts);
}

struct Cost {
    double milliseconds = INFINITY;
    double megabytes = 0;
};

/// Of a whole process that does `job` with the project that the steps make, at its best of three.
Cost costOf(const QString& steps, const QString& job) {
    running(MAREY_PROGRAM, wordsOf("example @walk.bvh --name walk"))();
    running(MAREY_PROGRAM, wordsOf("edit new @in.marey " + steps))();
    Cost cost;
    for (int run = 0; run < 3; ++run)
        cost.milliseconds =
            std::min(cost.milliseconds, 1000 * secondsFor([&] { cost.megabytes = peakMegabytes(wordsOf(job)); }));
    return cost;
}

void tenfold(benchmark::State& state, const Steps& steps, int usual, const QString& job) {
    while (state.KeepRunning()) {
        const Cost small = costOf(steps(usual), job);
        const Cost large = costOf(steps(10 * usual), job);
        state.counters = {{"ms", small.milliseconds},
                          {"ms_tenfold", large.milliseconds},
                          {"MB", small.megabytes},
                          {"MB_tenfold", large.megabytes}};
    }
}

constexpr const char* listingPositions = "positions @in.marey";
constexpr const char* writingFlight = "convert @in.marey @out.csv";
constexpr const char* insertingTime = "edit @in.marey @out.marey --insert-time 5:24";

BENCHMARK_CAPTURE(tenfold, strips, strips, 10, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, layers, layers, 4, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, routePoints, routePoints, 20, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, looks, looks, 5, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, parents, parents, 6, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, attachments, attachments, 20, listingPositions)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, crowd, crowd, 200, writingFlight)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, states, states, 3, writingFlight)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, setProps, setProps, 30, writingFlight)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, storyboard, shots, 10, "render @in.marey @out.pdf --quality draft")->Iterations(1);
BENCHMARK_CAPTURE(tenfold, shots, shots, 100, insertingTime)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, markers, markers, 500, insertingTime)->Iterations(1);
BENCHMARK_CAPTURE(tenfold, sound, sound, 3, "edit @in.marey @out.marey --beats Beeps")->Iterations(1);
BENCHMARK_CAPTURE(tenfold, gltf, performance, 10, "convert @in.marey @out.glb")->Iterations(1);
BENCHMARK_CAPTURE(tenfold, fbx, performance, 10, "convert @in.marey @out.fbx")->Iterations(1);
BENCHMARK_CAPTURE(tenfold, usd, performance, 10, "convert @in.marey @out.usda")->Iterations(1);

} // namespace

} // namespace marey
