#pragma once

#include "core/document/document.h"
#include "core/document/job.h"

#include <deque>

namespace marey {

/// Saves a document in the background, so that the user can work on.
class Saver : public QObject {
    Q_OBJECT

public:
    explicit Saver(Document& document) : document_(document) {}

    /// Writes the document as it is now or, if saves are under way, as it is once those have ended.
    void save(const QString& path, bool force = false);

    /// Where the document will be once all saves have ended; empty if it has no file.
    QString destination() const { return requests_.empty() ? document_.path() : requests_.back().path; }

    bool isSaving() const { return job_ != nullptr; }

    /// Returns once nothing is being saved. The window is painted meanwhile, but takes no input.
    void wait();

Q_SIGNALS:
    void saved(const QString& path);
    /// Someone else has changed the file, so nothing was written. Saving with `force` keeps both versions.
    void conflicted(const QString& path, const QString& cause);
    void failed(const QString& cause);

private:
    struct Request {
        QString path;
        bool force;
    };

    void startFirst();

    Document& document_;
    /// The first is under way.
    std::deque<Request> requests_;
    std::unique_ptr<Job> job_;
};

} // namespace marey
