#pragma once

#include "core/evaluate/baking.h"
#include "core/evaluate/evaluate.h"
#include "core/io/formats.h"
#include "core/io/text/files.h"
#include "core/io/text/json_values.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <iomanip>
#include <random>

// NOLINTNEXTLINE(readability-identifier-naming): the name is GoogleTest's
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << std::quoted(text.toStdString());
}

#define SKIP_WITHOUT_MOCAP()                                                                                           \
    if (!QFileInfo::exists(marey::mocapPath("README.md")))                                                             \
    GTEST_SKIP() << "The real motion capture in " MAREY_SHARED_DIR "/mocap is absent."

namespace marey {

inline QString mocapPath(const QString& name) {
    return MAREY_SHARED_DIR "/mocap/" + name;
}

/// Reads a take, ignoring warnings.
Take loadTake(const QString& path);

/// Adds an object to the scene, and returns it as a node.
NodeRef put(Scene& scene, Object object);

/// A live swarm that bakes in no time.
Object fewBirds(const QString& name = "Birds");

/// Cell by cell.
testing::AssertionResult isSamePose(const Affine& actual, const Affine& expected, double tolerance = 1e-9);

/// The scene with complete caches.
inline CachedScene baked(const Scene& scene) {
    return {scene, completeCaches(scene)};
}

/// The scene with a swarm frozen as it flies.
Scene frozenScene(const Scene& scene, ObjectId swarm);

class Document;

/// Saves as the editor does, but on this thread.
void saveNow(Document& document, const QString& path, bool force = false);

/// A folder that lasts as long as the test.
class Scratch {
public:
    QString path(const QString& name) const { return folder_.filePath(name); }

    /// Returns the path.
    QString write(const QString& name, const QString& text) const;
    QStringList files() const;

private:
    QTemporaryDir folder_;
};

/// The message of the Error that `action` throws; empty if it throws none.
QString errorOf(const std::function<void()>& action);
testing::AssertionResult mentions(const QString& text, const QString& part);
testing::AssertionResult isNear(const Vec3& actual, const Vec3& expected, double tolerance = 1e-9);

Vec3 jointPosition(const Take& take, const QString& joint, double frame);

/// The greatest distance, in metres, between the joints of `a` and those of the same name in `b`, over all frames of
/// `a`.
double worstDistance(const Take& a, const Take& b);

/// Seeded random values.
class Dice {
public:
    explicit Dice(unsigned seed) : engine_(seed) {}

    double real(double min, double max) { return std::uniform_real_distribution(min, max)(engine_); }

    int integer(int min, int max) { return std::uniform_int_distribution(min, max)(engine_); }

    Vec3 vector(double reach) { return {real(-reach, reach), real(-reach, reach), real(-reach, reach)}; }

    template <class Items>
    const auto& pick(const Items& items) {
        return *std::next(items.begin(), integer(0, countOf(items) - 1));
    }

private:
    std::mt19937 engine_;
};

struct ProgramRun {
    int status;
    QString out;
    QString err;

    QJsonObject json() const;
};

/// Runs a program with no display. `environment` holds "NAME=value" entries.
ProgramRun runProgram(const QString& program, const QStringList& arguments, const QStringList& environment = {});
ProgramRun runMarey(const QStringList& arguments, const QStringList& environment = {});

/// The project that these steps of `marey edit` make of an empty one. Words are parted by spaces.
Scene edited(const QString& steps);

/// Of 16 numbers, row by row.
Affine matrixOf(const QJsonValue& rows);

/// Runs tests/data/blender_gltf.py, which describes its arguments.
ProgramRun runBlenderOn(const QStringList& arguments);

void writeTake(const Take& take, const QString& path, const WriteOptions& options, Warnings& warnings);

} // namespace marey
