#include "core/io/model/assimp_nodes.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/keys/interpolate.h"
#include "core/keys/key_edits.h"
#include "core/math/axes.h"

#include <assimp/scene.h>

namespace marey {

namespace {

/// FBX states its unit, in centimetres, and its up axis, and Assimp leaves both to us.
Affine fileToScene(const aiScene& scene) {
    float centimetres = 100;
    std::int32_t up = 1;
    if (double precise = 0; scene.mMetaData) {
        if (scene.mMetaData->Get("UnitScaleFactor", precise))
            centimetres = static_cast<float>(precise);
        scene.mMetaData->Get("UnitScaleFactor", centimetres);
        scene.mMetaData->Get("UpAxis", up);
    }
    return AxisConversion(up == 2 ? Axes::ZUp : Axes::YUp, Axes::YUp, centimetres > 0 ? centimetres / 100.0 : 1)
        .matrix();
}

Vec3 keyNumbers(const aiVectorKey& key) {
    return {key.mValue.x, key.mValue.y, key.mValue.z};
}

Vec3 keyNumbers(const aiQuatKey& key) {
    return toEuler(Quat(key.mValue.w, key.mValue.x, key.mValue.y, key.mValue.z).normalized(), EulerOrder::XYZ);
}

template <class Key>
Track trackOfKeys(const Key* keys, unsigned count, double ticksPerSecond, const Track& style) {
    std::vector<double> times;
    std::vector<Vec3> values;
    for (const Key& key : std::span(keys, count)) {
        if (const double time = key.mTime / ticksPerSecond;
            std::abs(time) < limits::time && (times.empty() || time > times.back() + 2 * timeTolerance)) {
            times.push_back(time);
            values.push_back(keyNumbers(key));
        }
    }
    return withKeys(style, times, values);
}

} // namespace

Affine affineOfRows(const float* rows) {
    return Affine(Eigen::AffineCompact3d(Eigen::Matrix<float, 3, 4, Eigen::RowMajor>::Map(rows).cast<double>()));
}

AssimpNodes::AssimpNodes(const aiScene& scene) : toScene_(fileToScene(scene)) {
    add(*scene.mRootNode, -1, 1);
    rest_ = worldAt(std::nullopt);
    if (scene.HasAnimations())
        readAnimation(*scene.mAnimations[0]);
}

void AssimpNodes::add(const aiNode& node, int parent, int depth) {
    if (countOf(nodes_) >= limits::joints || depth > limits::depth)
        throw Error(Tr::tr("The skeleton has more than the limit of %1 joints.")
                        .arg(depth > limits::depth ? limits::depth : limits::joints));
    nodes_.push_back({&node, parent});
    const int own = countOf(nodes_) - 1;
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren))
        add(*child, own, depth + 1);
}

int AssimpNodes::find(const char* name) const {
    const auto found = std::ranges::find_if(
        nodes_, [&](const Node& node) { return std::string_view(node.source->mName.C_Str()) == name; });
    return found == nodes_.end() ? -1 : static_cast<int>(found - nodes_.begin());
}

void AssimpNodes::readAnimation(const aiAnimation& animation) {
    const double ticks = animation.mTicksPerSecond > 0 ? animation.mTicksPerSecond : 25;
    for (const aiNodeAnim* keys : std::span(animation.mChannels, animation.mNumChannels)) {
        const std::array tracks{trackOfKeys(keys->mPositionKeys, keys->mNumPositionKeys, ticks, {}),
                                trackOfKeys(keys->mRotationKeys, keys->mNumRotationKeys, ticks,
                                            {.rotation = RotationStyle{.mode = RotationMode::Quaternion}}),
                                trackOfKeys(keys->mScalingKeys, keys->mNumScalingKeys, ticks, {})};
        if (const int node = find(keys->mNodeName.C_Str()); node >= 0 && std::ranges::none_of(tracks, &Track::empty)) {
            tracks_[node] = tracks;
            duration_ =
                std::max({duration_, tracks[0].times->back(), tracks[1].times->back(), tracks[2].times->back()});
        }
    }
}

double AssimpNodes::rate() const {
    double densest = 0;
    for (const auto& [node, tracks] : tracks_)
        for (const Track& track : tracks)
            densest =
                std::max(densest, track.size() < 3 ? 0 : (track.size() - 1) / (track.times->back() - track.time(0)));
    // A few keys set by an animator say nothing of the rate.
    return densest < 9.5
               ? 30
               : std::min(std::abs(densest - std::round(densest)) < 0.01 ? std::round(densest) : densest, 1000.0);
}

std::vector<Affine> AssimpNodes::worldAt(std::optional<double> time) const {
    std::vector<Affine> world;
    for (const auto& [source, parent] : nodes_) {
        Affine local = affineOfRows(source->mTransformation[0]);
        if (const auto keys = tracks_.find(countOf(world)); time && keys != tracks_.end())
            local = composeTransform(valueAt(keys->second[0], *time), rotationAt(keys->second[1], *time),
                                     valueAt(keys->second[2], *time));
        world.push_back((parent < 0 ? toScene_ : world[parent]) * local);
        if (!(world.back().matrix().cwiseAbs().sum() < limits::magnitude))
            throw Error(Tr::tr("The model has a number that is infinite or far too large."));
    }
    return world;
}

} // namespace marey
