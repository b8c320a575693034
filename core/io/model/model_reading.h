#pragma once

#include "core/base/error.h"
#include "core/mesh/mesh.h"

#include <map>

namespace marey {

/// One file of models while it is read: what the user chose, and what has been left out so far.
class ModelReading {
public:
    ModelReading(QString path, QString encoding, bool followsCurves)
        : path_(std::move(path)), encoding_(std::move(encoding)), followsCurves_(followsCurves) {}

    const QString& path() const { return path_; }

    /// Whether an FBX's keys are joined as it says, and not by straight lines.
    bool followsCurves() const { return followsCurves_; }

    /// A name or other text from the file.
    QString text(const QByteArray& bytes) const;

    /// Adds a name to the list that stands for %1 in a warning.
    void warn(const QString& sentence, const QString& name);
    Warnings warnings() const;

    /// Throws once the file's meshes have too many vertices, with these.
    void countVertices(std::size_t count);

private:
    QString path_;
    QString encoding_;
    bool followsCurves_;
    std::map<QString, QStringList> names_;
    double vertices_ = 0;
};

/// A vertex's bones and their weights, in any number and order.
using Influences = std::vector<std::pair<int, double>>;

/// Gives a vertex the four strongest, made to sum to 1, and warns if the rest would have shown.
void setInfluences(Vertex& vertex, Influences influences, const QString& meshName, ModelReading& reading);

/// The same triangles, each with vertices and a normal of its own.
Mesh withFlatNormals(const Mesh& mesh);

/// Warnings that several formats share.
void warnOfPointsAndLines(ModelReading& reading, const QString& mesh);
void warnOfMorphs(ModelReading& reading, const QString& mesh);
void warnOfOrthographic(ModelReading& reading, const QString& camera);
void warnOfOtherKeys(ModelReading& reading, const QString& property);

} // namespace marey
