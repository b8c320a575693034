#pragma once

#include "core/base/progress.h"
#include "core/io/text/files.h"
#include "core/io/text/spool.h"

#include <QJsonObject>

#include <set>
#include <span>

namespace marey {

enum class GltfList : std::uint8_t {
    Roots,
    Nodes,
    Skins,
    Meshes,
    Materials,
    Textures,
    Samplers,
    Images,
    Cameras,
    Lights,
    Accessors,
    Views,
    Channels,
    KeySamplers
};

/// The target of a buffer view.
enum class GltfUse : std::uint16_t { Other = 0, Vertices = 34962, Indices = 34963 };

/// Appends numbers as a JSON list.
void appendJsonList(std::string& text, std::span<const float> numbers);
void appendJsonList(std::string& text, std::span<const int> numbers);

/// A glTF file in the making, with one buffer, one scene and one animation. What is added waits on the disk, as text:
/// a tree of JSON values would take ten times the file's size.
class GltfDocument {
public:
    /// It is binary if the path ends in .glb, and otherwise text with its buffer embedded.
    explicit GltfDocument(const QString& path);

    /// These return the entry's index.
    int add(GltfList list, std::string_view json);
    int add(GltfList list, const QJsonObject& entry);
    int addView(std::span<const std::byte> bytes, GltfUse use);

    /// With a view of its own. `bounds` are further members of the accessor.
    template <class Number>
    int addAccessor(std::span<const Number> numbers, int width, GltfUse use, std::string_view bounds = {}) {
        const int type = std::is_floating_point_v<Number> ? floatType : sizeof(Number) == 2 ? shortType : wholeType;
        return addAccessor(addView(std::as_bytes(numbers), use), 0, type, numbers.size(), width, bounds);
    }

    /// The accessors of keys, which all lie in one view. No other view may be added after the first.
    int addKeys(std::span<const float> numbers, int width, std::string_view bounds = {});
    int addTimes(std::span<const float> seconds);
    /// `target` is the JSON of what they animate.
    void animate(std::string_view target, int times, int keys);

    void useExtension(const std::string& name) { extensions_.insert(name); }

    /// The "min" and "max" of an accessor.
    static std::string bounds(std::span<const float> least, std::span<const float> most);

    /// `rate` is noted in it, because sparse keys do not tell it.
    void finish(const QString& animation, double rate, const Progress& progress);

private:
    static constexpr int shortType = 5123;
    static constexpr int wholeType = 5125;
    static constexpr int floatType = 5126;

    struct List {
        Spool::Text text;
        int count = 0;
    };

    /// A part of the file: some bytes, and then perhaps a spooled text.
    struct Passage {
        std::string lead;
        const Spool::Text* rest = nullptr;
    };

    int addAccessor(int view, std::size_t offset, int type, std::size_t numbers, int width, std::string_view bounds);

    std::size_t bufferSize() const { return viewed_.size() + keys_.size(); }

    void appendBytes(Spool::Text& text, std::span<const std::byte> bytes);
    /// The whole JSON but for its buffer and its last bracket.
    std::vector<Passage> outline(const QString& animation, double rate);
    void writePassages(std::span<const Passage> passages, const Progress& progress);
    void writeBinary(std::vector<Passage> json, const Progress& progress);
    void writeText(std::span<const Passage> json, const Progress& progress);

    List& listOf(GltfList list) { return lists_[static_cast<std::size_t>(list)]; }

    FileWriter file_;
    Spool spool_;
    bool isBinary_;
    std::array<List, static_cast<std::size_t>(GltfList::KeySamplers) + 1> lists_;
    /// The buffer holds the bytes of all other views, and then the keys.
    Spool::Text viewed_;
    Spool::Text keys_;
    std::set<std::string> extensions_;
};

} // namespace marey
