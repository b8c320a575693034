#pragma once

#include "core/io/model/model_reading.h"

namespace marey {

/// The pictures that a file's materials name, each read once, as the bytes of a PNG or a JPEG.
class Textures {
public:
    explicit Textures(ModelReading& reading) : reading_(reading) {}

    /// The picture in `embedded` or, without such bytes, in the file called `name`. Empty, with a warning, if it cannot
    /// be read.
    QByteArray get(const QString& name, const QByteArray& embedded = {});
    /// `colours`, or white, with the opacity of `mask`: its own, or else its brightness.
    QByteArray masked(const QByteArray& colours, const QByteArray& mask);

private:
    ModelReading& reading_;
    std::map<std::pair<QString, QByteArray>, QByteArray> known_;
    std::map<std::pair<QByteArray, QByteArray>, QByteArray> masked_;
};

void warnOfOtherTexture(ModelReading& reading, const QString& texture);
/// For OBJ and FBX, where some programs write 0 for what is solid. That stays solid, with a warning.
void setStatedOpacity(Mesh& mesh, double opacity, const QString& material, ModelReading& reading);

} // namespace marey
