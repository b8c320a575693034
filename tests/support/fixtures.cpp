#include "tests/support/fixtures.h"

#include "core/document/document.h"
#include "core/edit/edits.h"
#include "core/io/project/project.h"
#include "core/scene/kinds/swarm_presets.h"

#include <QDir>
#include <QJsonDocument>
#include <QProcess>

namespace marey {

Take loadTake(const QString& path) {
    Warnings warnings;
    return readTake(path, {}, warnings);
}

QString Scratch::write(const QString& name, const QString& text) const {
    writeFile(path(name), text.toStdString());
    return path(name);
}

QStringList Scratch::files() const {
    return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden);
}

QString errorOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

testing::AssertionResult mentions(const QString& text, const QString& part) {
    return testing::AssertionResult(text.contains(part))
           << '"' << text.toStdString() << "\" against \"" << part.toStdString() << '"';
}

testing::AssertionResult isNear(const Vec3& actual, const Vec3& expected, double tolerance) {
    return testing::AssertionResult((actual - expected).norm() <= tolerance)
           << actual.x() << ' ' << actual.y() << ' ' << actual.z() << " against " << expected.x() << ' ' << expected.y()
           << ' ' << expected.z();
}

Vec3 jointPosition(const Take& take, const QString& joint, double frame) {
    return take.sampler().jointWorldAt(take.skeleton->find(joint).value(), frame / take.rate).translation();
}

double worstDistance(const Take& a, const Take& b) {
    std::vector<int> partners;
    for (const Joint& joint : a.skeleton->joints)
        partners.push_back(b.skeleton->find(joint.name).value());
    const PoseSampler first = a.sampler();
    const PoseSampler second = b.sampler();
    double worst = 0;
    for (int frame = 0; frame < std::max(a.frameCount(), 1); ++frame) {
        const std::vector<Affine> these = first.worldAt(frame / a.rate);
        const std::vector<Affine> those = second.worldAt(frame / b.rate);
        for (std::size_t joint = 0; joint < these.size(); ++joint)
            worst = std::max(worst, (these[joint].translation() - those[partners[joint]].translation()).norm());
    }
    return worst * a.metresPerUnit;
}

QJsonObject ProgramRun::json() const {
    return QJsonDocument::fromJson(out.toUtf8()).object();
}

ProgramRun runProgram(const QString& program, const QStringList& arguments, const QStringList& environment) {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.remove("DISPLAY");
    variables.insert("LC_ALL", "C.UTF-8");
    for (const QString& entry : environment)
        variables.insert(entry.section('=', 0, 0), entry.section('=', 1));
    QProcess process;
    process.setProcessEnvironment(variables);
    process.start(program, arguments);
    const bool finished = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {finished ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

ProgramRun runMarey(const QStringList& arguments, const QStringList& environment) {
    return runProgram(MAREY_PROGRAM, arguments, environment);
}

void saveNow(Document& document, const QString& path, bool force) {
    document.markSaved(document.scene(), saveProject(document.scene(), path, document.origin(), force));
}

Scene frozenScene(const Scene& scene, ObjectId swarm) {
    return freezeSwarm(scene, swarm, *completeCaches(scene).bakeOf(swarm));
}

NodeRef put(Scene& scene, Object object) {
    scene = addObject(std::move(scene), std::move(object));
    return {scene.objects.back()->id};
}

Object fewBirds(const QString& name) {
    Object birds = presetSwarm("birds");
    birds.name = name;
    assignStaticValues(birds, {{"count", 5}, {"pre_roll", 0}, {"keyframe_rate", 2}});
    return birds;
}

testing::AssertionResult isSamePose(const Affine& actual, const Affine& expected, double tolerance) {
    if ((actual.matrix() - expected.matrix()).cwiseAbs().maxCoeff() <= tolerance)
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << '\n' << actual.matrix() << "\nis not\n" << expected.matrix();
}

Scene edited(const QString& steps) {
    const Scratch scratch;
    const ProgramRun run = runMarey(QStringList{"edit", "new", scratch.path("a.marey")} + steps.split(' '));
    EXPECT_EQ(run.status, 0) << run.err.toStdString();
    return parseProject(readTextFile(scratch.path("a.marey")), {});
}

Affine matrixOf(const QJsonValue& rows) {
    Affine matrix;
    for (int cell = 0; cell < 16; ++cell)
        matrix.matrix()(cell / 4, cell % 4) = rows[cell].toDouble(std::nan(""));
    return matrix;
}

ProgramRun runBlenderOn(const QStringList& arguments) {
    return runProgram("blender", QStringList{"-b", "--factory-startup", "--python-exit-code", "1", "-P",
                                             QString(MAREY_SOURCE_DIR) + "/tests/data/blender_gltf.py", "--"} +
                                     arguments);
}

void writeTake(const Take& take, const QString& path, const WriteOptions& options, Warnings& warnings) {
    writeScene(sceneOfTake(QFileInfo(path).completeBaseName(), take), path, options, warnings);
}

} // namespace marey
