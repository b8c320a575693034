#include "core/io/fbx/fbx_file.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/time.h"
#include "core/io/fbx/fbx_conventions.h"

namespace marey {

namespace {

constexpr std::size_t firstValue = 4;

/// Binary files write "name\0\1Class", and text files "Class::name".
QByteArray objectName(const QByteArray& stored, bool isText) {
    const qsizetype mark = isText ? stored.indexOf("::") : stored.indexOf('\0');
    if (mark < 0)
        return stored;
    return isText ? stored.sliced(mark + 2) : stored.first(mark);
}

const FbxRecord& templateFor(const FbxRecord& definitions, const QByteArray& type) {
    const auto found =
        std::ranges::find_if(definitions.children, [&](const FbxRecord& entry) { return entry.text() == type; });
    return (found == definitions.children.end() ? definitions : *found)["PropertyTemplate"];
}

} // namespace

const FbxRecord& FbxObject::property(const char* key) const {
    for (const FbxRecord* owner : {record, defaults})
        for (const FbxRecord& entry : (*owner)["Properties70"].children)
            if (entry.text() == key)
                return entry;
    return (*record)[""];
}

double FbxObject::number(const char* key, double standard) const {
    const FbxRecord& entry = property(key);
    return entry.isBlank() || !std::isfinite(entry.number(firstValue)) ? standard : entry.number(firstValue);
}

Vec3 FbxObject::vector(const char* key, const Vec3& standard) const {
    const FbxRecord& entry = property(key);
    return entry.isBlank() ? standard
                           : Vec3(entry.number(firstValue), entry.number(firstValue + 1), entry.number(firstValue + 2));
}

std::vector<const FbxObject*> FbxObject::sourcesOf(const char* wanted) const {
    std::vector<const FbxObject*> found;
    for (const Link& link : sources)
        if (link.object->type() == wanted)
            found.push_back(link.object);
    return found;
}

const FbxObject* FbxObject::sourceOf(const char* wanted) const {
    const std::vector<const FbxObject*> found = sourcesOf(wanted);
    return found.empty() ? nullptr : found.front();
}

FbxFile::FbxFile(FbxTree tree, const ModelReading& reading)
    : tree_(std::move(tree)), settings_{&tree_.root["GlobalSettings"], &tree_.root[""]} {
    if (const std::int64_t version = tree_.root["FBXHeaderExtension"]["FBXVersion"].integer();
        version > 0 && version < 7000)
        throw Error(
            Tr::tr("The file is FBX %1, and Marey reads FBX 7, which came in 2011. Save it again in a newer version.")
                .arg(static_cast<double>(version) / 1000));
    for (const FbxRecord& record : tree_.root["Objects"].children)
        if (indices_.try_emplace(record.integer(), objects_.size()).second)
            objects_.push_back({&record, &templateFor(tree_.root["Definitions"], record.name),
                                reading.text(objectName(record.text(1), tree_.isText))});
    for (const FbxRecord& connection : tree_.root["Connections"].children)
        connect(connection);
}

const FbxObject* FbxFile::find(std::int64_t id) const {
    const auto found = indices_.find(id);
    return id == 0 || found == indices_.end() ? nullptr : &objects_[found->second];
}

void FbxFile::connect(const FbxRecord& connection) {
    if (!connection.text().startsWith('O') || !find(connection.integer(1)) || !find(connection.integer(2)))
        return;
    FbxObject& source = objects_[indices_[connection.integer(1)]];
    FbxObject& destination = objects_[indices_[connection.integer(2)]];
    destination.sources.push_back({&source, connection.text(3)});
    source.destinations.push_back({&destination, connection.text(3)});
}

double FbxFile::ticksPerSecond() const {
    // FBX 2020 brought another clock, which a file has to ask for.
    const FbxRecord& header = tree_.root["FBXHeaderExtension"];
    const FbxRecord& clock = header["OtherFlags"]["TCDefinition"];
    return header["FBXHeaderVersion"].integer() >= 1004 && !clock.isBlank() && clock.integer() != 127
               ? 141'120'000.0
               : fbxTicksPerSecond;
}

std::optional<double> FbxFile::rate() const {
    const int mode = roundToInt(settings_.number("TimeMode", 0));
    const double rate = mode >= 0 && mode < countOf(fbxRates) && fbxRates[mode] > 0
                            ? fbxRates[mode]
                            : settings_.number("CustomFrameRate", 0);
    return rate >= limits::minRate && rate <= limits::maxRate ? std::optional(rate) : std::nullopt;
}

Affine FbxFile::toScene() const {
    const auto direction = [&](const QByteArray& key, int axis, double sign) -> Vec3 {
        return Vec3::Unit(std::clamp(roundToInt(settings_.number(key, axis)), 0, 2)) *
               std::copysign(1.0, settings_.number(key + "Sign", sign));
    };
    const Vec3 up = direction("UpAxis", 1, 1);
    const Vec3 usualFront = up.z() == 0 ? Vec3::UnitZ() : Vec3(0, -up.z(), 0);
    const Vec3 statedFront = direction("FrontAxis", 2, 1);
    const Vec3 front = up.dot(statedFront) == 0 ? statedFront : usualFront;
    const Vec3 statedSide = direction("CoordAxis", 0, 1);
    const bool isSideSound = !settings_.property("CoordAxis").isBlank() && statedSide.dot(up.cross(front)) != 0;
    Mat3 axes;
    axes << (isSideSound ? statedSide : up.cross(front)), up, front;
    const double centimetres = settings_.number("UnitScaleFactor", 1);
    return Affine(Mat3(axes.transpose() * (centimetres > 0 ? centimetres : 1) / 100));
}

std::optional<Affine> matrixIn(const FbxRecord& record) {
    if (record.array().size() != 16)
        return std::nullopt;
    Affine matrix = Affine::Identity();
    matrix.affine() = Mat4::Map(record.array().data()).topRows<3>();
    return matrix;
}

} // namespace marey
