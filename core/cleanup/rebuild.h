#pragma once

#include "core/skeleton/take.h"

namespace marey {

/// One way of filling the frames between keys.
struct Method {
    Interpolation interpolation = Interpolation::Linear;
    RotationMode rotation = RotationMode::Euler;

    /// Such as "catmull-rom-quaternion".
    QString key() const;
    QString label() const;
    /// The colour of its ghost and its curve.
    Vec3 colour() const;

    bool operator==(const Method&) const = default;
};

/// The six beside step: the Euler ones, then the quaternion ones.
std::span<const Method> allMethods();

/// Whole numbers that a user listed, with where each stands, for messages.
struct NumberList {
    struct Entry {
        int value;
        int line;
    };

    QString file{};
    std::vector<Entry> entries{};
};

/// Which frames of a take are its keys, and on which frames they belong. Both count from 0.
struct KeyPlan {
    std::vector<int> sourceFrames;
    std::vector<int> keyFrames;
};

/// Frames 0, n, 2n… and the last, of a full take.
KeyPlan everyNthFrame(int frameCount, int n);
/// Frames listed from 1. A take of exactly that many frames holds only the keys; any other is picked from.
KeyPlan listedFrames(int frameCount, const NumberList& list);
/// The take holds only keys, `spacing` frames apart.
KeyPlan spacedFrames(int frameCount, int spacing);
/// The take holds only keys, and the list has the distance from each to the next.
KeyPlan gappedFrames(int frameCount, const NumberList& gaps);

/// A take of just the planned keys.
Take keyedTake(const Take& source, const KeyPlan& plan);

/// The take on every frame, holding its last key until it has `length` frames.
Take fullTake(const Take& keyed, int length);

Take withMethod(Take keyed, Method method);

} // namespace marey
