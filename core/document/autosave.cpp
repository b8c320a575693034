#include "core/document/autosave.h"

#include "core/io/project/project.h"
#include "core/io/text/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace marey {

namespace {

QDir recoveryFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery";
}

/// Beside each copy: where the project belongs, and the digest of what was there.
QString originFile(const QString& copy) {
    return copy + ".origin";
}

void writeCopy(const QString& file, const Scene& scene, const ProjectOrigin& origin) {
    writeOrigin(origin, originFile(file));
    writeFile(file, viewOf(projectText(scene)));
}

} // namespace

Autosave::Autosave(Document& document)
    : document_(document), file_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".marey")),
      lock_(file_ + ".lock") {
    QDir().mkpath(recoveryFolder().path());
    lock_.tryLock();
    connect(&timer_, &QTimer::timeout, this, &Autosave::saveIfDue);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, [this](bool clean) {
        if (clean)
            remove();
    });
}

Autosave::~Autosave() {
    // An editor that is ended by an exception has crashed too.
    if (std::uncaught_exceptions() == 0)
        remove();
}

void Autosave::setInterval(double seconds) {
    if (seconds > 0)
        timer_.start(roundToInt(1000 * seconds));
    else
        timer_.stop();
}

void Autosave::saveIfDue() {
    if (!document_.isModified() || writing_ || saved_ == document_.sceneBeforeGesture())
        return;
    const Scene scene = document_.sceneBeforeGesture();
    saved_ = scene;
    writing_ = true;
    job_ = std::make_unique<Job>([scene, file = file_, origin = document_.origin()](const Progress& /*progress*/) {
        writeCopy(file, scene, origin);
    });
    connect(job_.get(), &Job::finished, this, [this] {
        writing_ = false;
        if (job_->succeeded())
            return;
        saved_.reset();
        Q_EMIT failed(job_->failure());
    });
}

void Autosave::rescue() {
    job_.reset();
    writing_ = false;
    if (document_.isModified())
        writeCopy(file_, document_.sceneBeforeGesture(), document_.origin());
}

void Autosave::remove() {
    job_.reset();
    writing_ = false;
    saved_.reset();
    discard({file_, {}, {}});
}

std::vector<Recovery> Autosave::abandoned() {
    std::vector<Recovery> found;
    for (const QFileInfo& copy : recoveryFolder().entryInfoList({"*.marey"}, QDir::Files, QDir::Time)) {
        QLockFile lock(copy.filePath() + ".lock");
        // Only a dead owner makes a lock stale, however old it is.
        lock.setStaleLockTime(0);
        if (lock.tryLock())
            found.push_back({copy.filePath(), readOrigin(originFile(copy.filePath())).path, copy.lastModified()});
    }
    return found;
}

void Autosave::discard(const Recovery& recovery) {
    QFile::remove(recovery.file);
    QFile::remove(originFile(recovery.file));
}

void Autosave::recover(const Recovery& recovery) {
    document_.reset(parseProject(readTextFile(recovery.file), recovery.file), recovery.origin);
    document_.markRecovered(readOrigin(originFile(recovery.file)).digest);
    writeCopy(file_, document_.scene(), document_.origin());
    discard(recovery);
}

} // namespace marey
