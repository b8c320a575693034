#pragma once

#include "core/document/job.h"
#include "core/scene/scene.h"

namespace marey {

/// Decodes a scene's sounds in the background, one at a time, and holds them while the scene has them.
class SoundBank : public QObject {
    Q_OBJECT

public:
    void follow(const Scene& scene);

    /// Null until it is decoded.
    std::shared_ptr<const Samples> samplesOf(const Sound& sound) const;
    /// Why it could not be; otherwise empty.
    QString problemOf(const Sound& sound) const;
    /// Of the audible sounds that are decoded.
    std::vector<Voice> voicesOf(const Scene& scene) const;

Q_SIGNALS:
    void advanced();

private:
    struct Entry {
        QByteArray bytes;
        std::shared_ptr<const Samples> samples{};
        QString problem{};
    };

    void decodeNext();

    /// By the address of their bytes.
    std::map<const char*, Entry> entries_;
    std::unique_ptr<Job> job_;
};

} // namespace marey
