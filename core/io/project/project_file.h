#pragma once

#include "core/scene/scene.h"

namespace marey {

/// Where a project belongs, and the digest of what was there when it was last opened or saved.
struct ProjectOrigin {
    QString path{};
    QByteArray digest{};
};

/// Saving would overwrite what someone else has written since; the editor answers by asking whether to.
class ChangedOnDisk : public Error {
public:
    using Error::Error;
};

/// The file as it is now.
ProjectOrigin originAt(const QString& path);

/// Where a forced save would keep someone else's version: a name that no file has yet.
QString theirCopyOf(const QString& path);

/// Writes a project, and keeps the file that it replaces as "<path>.bak". Throws, and changes nothing, if it cannot be
/// written or, without `force`, if it is `known`'s file and has changed since.
ProjectOrigin saveProject(const Scene& scene, const QString& path, const ProjectOrigin& known = {}, bool force = false);

/// An origin as a file of its own, which stands beside a recovery copy. One that cannot be read is empty.
void writeOrigin(const ProjectOrigin& origin, const QString& file);
ProjectOrigin readOrigin(const QString& file);

} // namespace marey
