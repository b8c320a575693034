#pragma once

#include "core/base/progress.h"
#include "core/io/shot/footage.h"
#include "core/io/shot/key_series.h"

namespace marey {

/// What a format of keyed nodes asks of their samples.
struct TreeRules {
    FileSpace space;
    /// Whether an object that is hidden shrinks to nothing, as a boid always does.
    bool shrinksHidden;
    /// Whether body motion is keyed at its channels' rates, and not on the frames.
    bool keepsKeyRates;
};

/// The multiples of 1 / rate that cover a span.
struct KeyClock {
    KeyClock(TimeSpan span, double keysPerSecond);

    double timeOf(int step) const { return (first + step) / rate; }

    double rate;
    double first;
    int count;
};

/// A node's placement under its parent.
struct NodeKeys {
    enum Part : std::uint8_t { Translation, Rotation, Scale };

    static std::array<KeyValue, 3> valuesOf(const JointPose& pose);

    std::array<KeySeries, 3> parts;
};

/// What else can change. Angles are degrees across, and colours are linear.
enum class KeyedValue : std::uint8_t { FieldOfView, Colour, Intensity, InnerCone, OuterCone };

/// The nodes that stand for each of a source's items, by their slots: the item itself, each joint of its model, and
/// perhaps its size. A prop's size would stretch its children, so if it has any, that gets a node of its own.
struct NodeSlots {
    explicit NodeSlots(const ExportSource& source);

    static int ofJoint(int joint) { return joint + 1; }

    /// The one that the model's first joints hang from.
    int model() const { return hasSize ? joints + 1 : 0; }

    int count() const { return joints + (hasSize ? 2 : 1); }

    /// Of any but the first.
    int parentOf(int slot) const;

    const Skeleton* skeleton;
    int joints;
    bool hasSize;
};

/// Neither glTF nor FBX holds it.
void warnOfDepthOfField(const ExportSource& source, Warnings& warnings);

/// The item and the slot of one of a source's carriers.
std::pair<int, int> placeOfCarrier(const ExportSource& source, int node);

/// The keys of one source's nodes.
class SampledSource {
public:
    SampledSource(const Footage& footage, std::span<const ExportSource> sources, int index, const TreeRules& rules,
                  const Progress& progress);

    NodeKeys& node(int item, int slot) { return nodes_[static_cast<std::size_t>(item) * slots_.count() + slot]; }

    const KeyClock& clockOf(int slot) const { return clocks_[slot]; }

    const KeyStyle& styleOf(std::size_t part) const { return styles_[part]; }

    static KeyStyle styleOf(KeyedValue value) { return {value == KeyedValue::Colour ? 3 : 1, 1e-6}; }

    /// These are on the item's own clock. Only its kind's values are there.
    const std::map<KeyedValue, KeySeries>& values() const { return values_; }

    /// 1 while it shows, and otherwise 0.
    const KeySeries& shown(int item) const { return shown_[item]; }

    static constexpr KeyStyle shownStyle{1, 0};

    /// Of the first item, on the first frame.
    const ExportPose& firstPose() const { return firstPose_; }

private:
    void sample(const KeyClock& clock, const Progress& progress);
    void addItem(int item, int step, const ExportPose& pose, const Affine& toParent);
    void addNode(int item, int slot, int step, const JointPose& pose);
    void addValues(int step, const ExportPose& pose);

    const ExportSource* source_;
    const ExportSource* parent_;
    TreeRules rules_;
    NodeSlots slots_;
    std::array<KeyStyle, 3> styles_;
    /// For each slot.
    std::vector<KeyClock> clocks_;
    std::vector<NodeKeys> nodes_;
    std::vector<KeySeries> shown_;
    std::map<KeyedValue, KeySeries> values_;
    ExportPose firstPose_;
};

} // namespace marey
