#pragma once

#include "core/document/document.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace marey {

/// What an editor that crashed has left.
struct Recovery {
    QString file;
    /// Where the project was last saved; empty for an untitled one.
    QString origin;
    QDateTime time;
};

/// Keeps a copy of a document's unsaved changes in the user's data folder, written in the background, and removes it
/// when they are saved or given up. A lock file tells a running editor's copy from a crashed one's.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);
    ~Autosave() override;

    /// 0 switches it off.
    void setInterval(double seconds);

    /// Writes the copy at once, if there are unsaved changes, for a program that is about to be ended.
    void rescue();

    /// The newest first.
    static std::vector<Recovery> abandoned();
    static void discard(const Recovery& recovery);
    /// Opens it as a project with unsaved changes. Throws, and keeps it, if it cannot be read.
    void recover(const Recovery& recovery);

Q_SIGNALS:
    void failed(const QString& cause);

private:
    void saveIfDue();
    void remove();

    Document& document_;
    QString file_;
    QLockFile lock_;
    QTimer timer_;
    /// What the copy holds, or is being written with.
    std::optional<Scene> saved_;
    std::unique_ptr<Job> job_;
    bool writing_ = false;
};

} // namespace marey
