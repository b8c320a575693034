#include "core/io/shot/fbx/fbx_document.h"

#include "core/io/fbx/fbx_conventions.h"
#include "core/io/shot/file_size.h"

#include <QRegularExpression>

namespace marey {

namespace {

constexpr const char* fbxCreator = "Marey " MAREY_VERSION;

/// What follows an object's name.
std::string classOf(std::string type, std::string_view subtype) {
    if (subtype == "Cluster")
        return "SubDeformer";
    return type.starts_with("Animation") ? type.replace(0, std::strlen("Animation"), "Anim") : type;
}

FbxElement fbxHeader() {
    FbxElement stamp("CreationTimeStamp");
    for (const auto& [field, value] : {std::pair{"Version", 1000},
                                       {"Year", 1970},
                                       {"Month", 1},
                                       {"Day", 1},
                                       {"Hour", 10},
                                       {"Minute", 0},
                                       {"Second", 0},
                                       {"Millisecond", 0}})
        stamp.add(field, value);
    return FbxElement("FBXHeaderExtension")
        .add("FBXHeaderVersion", 1003)
        .add("FBXVersion", fbxVersion)
        .add("EncryptionType", 0)
        .add(stamp)
        .add("Creator", fbxCreator);
}

int timeModeOf(double rate) {
    // Of the two modes for 30 and for 29.97, these drop no frame's number.
    constexpr int custom = 14;
    constexpr int fullFrameNtsc = 9;
    const auto isRate = [&](double listed) { return std::abs(listed - rate) < 1e-7 * rate; };
    if (isRate(fbxRates[fullFrameNtsc]))
        return fullFrameNtsc;
    const auto* found = std::ranges::find_if(fbxRates, isRate);
    return found == fbxRates.end() ? custom : static_cast<int>(found - fbxRates.begin());
}

FbxElement globalSettings(const Footage& footage) {
    FbxProperties settings;
    for (const auto& [key, own] : {std::pair{"UpAxis", 1}, {"FrontAxis", 2}, {"CoordAxis", 0}, {"OriginalUpAxis", 1}}) {
        const Vec3 direction = footage.conversion().direction(Vec3::Unit(own));
        int axis = 0;
        direction.cwiseAbs().maxCoeff(&axis);
        settings.integer(key, axis).integer((key + std::string("Sign")).c_str(), roundToInt(direction[axis]));
    }
    settings.number("UnitScaleFactor", 100 * footage.metresPerUnit)
        .number("OriginalUnitScaleFactor", 100 * footage.metresPerUnit)
        .text("DefaultCamera", "Producer Perspective")
        .choice("TimeMode", timeModeOf(footage.rate))
        .time("TimeSpanStart", footage.span().start)
        .time("TimeSpanStop", footage.span().end)
        .number("CustomFrameRate", footage.rate);
    return FbxElement("GlobalSettings").add("Version", 1000).add(settings.element());
}

} // namespace

FbxProperties& FbxProperties::time(const char* key, double seconds) {
    return add(key, "KTime", "Time", "", fbxTicksOf(seconds));
}

std::int64_t fbxTicksOf(double seconds) {
    return std::llround(seconds * fbxTicksPerSecond);
}

std::vector<double> fbxMatrixOf(const Affine& transform) {
    return {transform.data(), transform.data() + 16};
}

QString fbxNameOf(QString name) {
    static const QRegularExpression parting(R"([\x00-\x1f]|:(?=:|$))");
    return name.replace(parting, "_");
}

FbxId FbxDocument::add(const char* type, const QString& name, const char* subtype, const FbxElement& body) {
    const std::string label = fbxNameOf(name).toStdString() + std::string("\0\1", 2) + classOf(type, subtype);
    objects_.add(FbxElement(type, nextId_, label, subtype).addAll(body));
    ++counts_[type];
    checkFileSize(static_cast<double>(objects_.size() + connections_.size()));
    return FbxId{nextId_++};
}

void FbxDocument::connect(FbxId source, FbxId owner, const char* property) {
    const auto [from, to] = std::pair(static_cast<std::int64_t>(source), static_cast<std::int64_t>(owner));
    connections_.add(property ? FbxElement("C", "OP", from, to, property) : FbxElement("C", "OO", from, to));
}

FbxId FbxDocument::addTake(const QString& name, TimeSpan span) {
    FbxProperties times;
    times.time("LocalStart", span.start).time("LocalStop", span.end);
    times.time("ReferenceStart", span.start).time("ReferenceStop", span.end);
    const FbxId stack = add("AnimationStack", name, "", FbxElement().add(times.element()));
    const FbxId layer = add("AnimationLayer", name, "", {});
    connect(layer, stack);
    const std::string title = fbxNameOf(name).toStdString();
    takes_.add(FbxElement("Take", title)
                   .add("FileName", title + ".tak")
                   .add("LocalTime", fbxTicksOf(span.start), fbxTicksOf(span.end))
                   .add("ReferenceTime", fbxTicksOf(span.start), fbxTicksOf(span.end)));
    if (firstTake_.empty())
        firstTake_ = title;
    return layer;
}

FbxElement FbxDocument::definitions() const {
    int total = 0;
    FbxElement types;
    for (const auto& [type, count] : counts_) {
        types.add(FbxElement("ObjectType", type).add("Count", count));
        total += count;
    }
    return FbxElement("Definitions").add("Version", 100).add("Count", total).addAll(types);
}

void FbxDocument::write(const QString& path, const Footage& footage) && {
    FbxProperties scene;
    scene.add("SourceObject", "object", "", "").text("ActiveAnimStackName", firstTake_);
    const FbxElement document =
        FbxElement("Document", nextId_, "", "Scene").add(scene.element()).add("RootNode", std::int64_t{0});
    std::array sections{FbxElement("Creator", fbxCreator),
                        globalSettings(footage),
                        FbxElement("Documents").add("Count", 1).add(document),
                        FbxElement("References"),
                        definitions(),
                        std::move(objects_),
                        std::move(connections_),
                        FbxElement("Takes").add("Current", firstTake_).addAll(takes_)};
    FbxElement::write(path, fbxHeader(), sections);
}

} // namespace marey
