#pragma once

#include "core/io/shot/fbx/fbx_document.h"
#include "core/io/shot/sampled_source.h"

namespace marey {

/// One property through all takes: for each, its numbers on every frame, one frame after another.
struct FbxProperty {
    const char* key;
    int width;
    /// Without keys.
    Eigen::Vector4d standing;
    /// None if it never leaves that.
    std::vector<std::vector<float>> takes{};
    bool isStepped = false;

    Vec3 vector() const { return standing.head<3>(); }
};

/// A take's layer and its frames.
struct FbxTake {
    FbxId layer;
    KeyClock clock;
};

/// Of one series for each take. It stands at `standing`, or else where it begins.
FbxProperty fbxPropertyOf(const char* key, std::span<const KeySeries* const> series, const KeyStyle& style,
                          std::span<const FbxTake> takes, const std::optional<KeyValue>& standing = {});

/// Turns a property of quaternions into Euler angles without jumps, and returns their order. That is XYZ, unless it
/// would come near gimbal lock, where angles swing wildly from one frame to the next.
EulerOrder turnIntoAngles(FbxProperty& rotation);

/// A key on every frame, but for those within a hold.
void addFbxCurves(FbxDocument& document, FbxId owner, const FbxProperty& property, std::span<const FbxTake> takes);

} // namespace marey
