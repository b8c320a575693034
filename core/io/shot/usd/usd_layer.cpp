#include "core/io/shot/usd/usd_layer.h"

#include "core/mesh/texture.h"

#include <QDir>

namespace marey {

namespace {

std::string indented(int depth, std::string_view line) {
    return std::string(4 * static_cast<std::size_t>(depth), ' ').append(line) + '\n';
}

void copyText(Spool& spool, const Spool::Text& text, FileWriter& file) {
    spool.read(text, [&](std::string_view bytes) { file.write(bytes); });
}

} // namespace

void UsdSamples::addAlways(int frame, const UsdNumbers& value) {
    spool_->append(samples_, indented(depth_ + 1, std::to_string(frame) + ": " + value.text(type_) + ','));
}

void UsdSamples::add(int frame, const UsdNumbers& value) {
    if (heldOn_ && held_.isLike(value)) {
        heldOn_->last = frame;
        return;
    }
    if (heldOn_)
        addAlways(heldOn_->first, held_);
    if (heldOn_ && heldOn_->count() > 1)
        addAlways(heldOn_->last, held_);
    held_ = value;
    heldOn_ = {frame, frame};
}

void UsdSamples::write(FileWriter& file) {
    const std::string declaration = std::string(type_.name) + ' ' + name_;
    if (samples_.size() == 0)
        return file.write(indented(depth_, declaration + " = " + held_.text(type_)));
    if (heldOn_)
        addAlways(heldOn_->first, held_);
    file.write(indented(depth_, declaration + ".timeSamples = {"));
    copyText(*spool_, samples_, file);
    file.write(indented(depth_, "}"));
}

UsdPrim& UsdPrim::add(std::string_view kind, const QString& name) {
    const QString identifier = names_.claim(usdIdentifier(name));
    UsdPrim& child = children_.emplace_back(*spool_, std::string(kind) + ' ' + usdString(identifier),
                                            path_ + '/' + identifier.toStdString(), depth_ + 1);
    if (identifier != name)
        child.describe("displayName = " + usdString(name));
    return child;
}

std::string UsdPrim::target(std::string_view property) const {
    return '<' + path_ + (property.empty() ? "" : ".") + std::string(property) + '>';
}

void UsdPrim::describe(std::string_view line) {
    metadata_ += indented(depth_ + 1, line);
}

void UsdPrim::apply(const char* schema) {
    schemas_ += (schemas_.empty() ? "" : ", ") + usdString(schema);
}

void UsdPrim::set(std::string_view line) {
    spool_->append(properties_, indented(depth_ + 1, line));
}

void UsdPrim::set(const UsdType& type, std::string_view name, const UsdNumbers& value, std::string_view metadata) {
    set(std::string(type.name) + ' ' + std::string(name) + " = " + value.text(type) +
        (metadata.empty() ? "" : " (" + std::string(metadata) + ')'));
}

UsdSamples& UsdPrim::sampled(const UsdType& type, const char* name) {
    return samples_.emplace_back(*spool_, type, name, depth_ + 1);
}

void UsdPrim::write(FileWriter& file, const Progress& progress) {
    progress.check();
    if (!schemas_.empty())
        describe("prepend apiSchemas = [" + schemas_ + ']');
    file.write('\n' + indented(depth_, heading_ + (metadata_.empty() ? "" : " (")));
    if (!metadata_.empty())
        file.write(metadata_ + indented(depth_, ")"));
    file.write(indented(depth_, "{"));
    copyText(*spool_, properties_, file);
    for (UsdSamples& samples : samples_)
        samples.write(file);
    for (UsdPrim& child : children_)
        child.write(file, progress);
    file.write(indented(depth_, "}"));
}

UsdLayer::UsdLayer(const QString& path)
    : path_(path), file_(path), spool_(path, 2048), root_(spool_, R"(def Xform "Shot")", "/Shot", 0),
      library_(spool_, R"(class "Library")", "/Library", 0) {}

QString UsdLayer::textureFolder() const {
    return usdIdentifier(QFileInfo(path_).completeBaseName()) + "_textures";
}

std::string UsdLayer::addTexture(const QByteArray& bytes) {
    if (!textures_.contains(bytes))
        textures_[bytes] = textureFolder() + '/' + textureFileName(bytes);
    return "@./" + textures_[bytes].toStdString() + '@';
}

void UsdLayer::finish(std::span<const std::string> metadata, const Progress& progress) {
    file_.write("#usda 1.0\n(\n" + indented(1, R"(defaultPrim = "Shot")"));
    for (const std::string& line : metadata)
        file_.write(indented(1, line));
    file_.write(")\n");
    root_.write(file_, progress);
    library_.write(file_, progress);
    const QDir beside = QFileInfo(path_).dir();
    for (const auto& [bytes, name] : textures_) {
        makeFolder(beside.filePath(textureFolder()));
        writeFile(beside.filePath(name), viewOf(bytes));
    }
    file_.commit();
}

} // namespace marey
