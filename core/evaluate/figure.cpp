#include "core/evaluate/figure.h"

#include <algorithm>

namespace marey {

namespace {

/// For each joint, the length of the longest bone that meets there: it keeps fingers slimmer than legs.
std::vector<double> longestBones(const Figure& figure) {
    std::vector<double> longest(figure.joints.size(), 0);
    for (int joint = 0; joint < countOf(longest); ++joint) {
        const int parent = figure.skeleton->joints[joint].parent;
        if (parent < 0)
            continue;
        const double length = (figure.joints[joint].translation() - figure.joints[parent].translation()).norm();
        longest[joint] = std::max(longest[joint], length);
        longest[parent] = std::max(longest[parent], length);
    }
    return longest;
}

void addBall(Frame& frame, const Figure& figure, const Vec3& centre, double diameter, const Vec3& colour, int joint) {
    frame.add(shapeMesh(Shape::Sphere, true), composeTransform(centre, Quat::Identity(), Vec3::Constant(diameter)),
              colour, {figure.owner, joint}, figure.pass);
}

void addLimb(Frame& frame, const Figure& figure, int joint, FigureStyle style) {
    const int parent = figure.skeleton->joints[joint].parent;
    const Vec3 from = figure.joints[parent].translation();
    const Vec3 to = figure.joints[joint].translation();
    const double length = (to - from).norm();
    if (length < 1e-4 * figure.height)
        return;
    const bool capsule = style == FigureStyle::Capsules;
    const double thickness =
        capsule ? std::min(0.058 * figure.height, 0.6 * length) : std::min(0.017 * figure.height, 0.28 * length);
    frame.add(shapeMesh(Shape::Cylinder, true), limbTransform(from, to, thickness), figure.colour, {figure.owner},
              figure.pass);
    if (capsule) {
        addBall(frame, figure, from, thickness, figure.colour, parent);
        addBall(frame, figure, to, thickness, figure.colour, joint);
    }
}

} // namespace

Affine limbTransform(const Vec3& from, const Vec3& to, double thickness) {
    return composeTransform((from + to) / 2, rotationBetween(Vec3::UnitY(), to - from),
                            {thickness, (to - from).norm(), thickness});
}

void addFigure(Frame& frame, const Figure& figure, FigureStyle style) {
    const std::vector<double> longest = longestBones(figure);
    for (int index = 0; index < countOf(longest); ++index) {
        const Joint& joint = figure.skeleton->joints[index];
        if (joint.parent >= 0)
            addLimb(frame, figure, index, style);
        if (style == FigureStyle::Capsules && figure.height > 0)
            continue;
        const Affine& world = figure.joints[index];
        const double size =
            figure.height > 0 ? std::clamp(0.42 * longest[index], 0.004 * figure.height, 0.025 * figure.height) : 0.1;
        if (joint.isTip)
            addBall(frame, figure, world.translation(), 1.35 * size, tipColour, index);
        else
            frame.add(shapeMesh(Shape::Box),
                      composeTransform(world.translation(), rotationOf(world), Vec3::Constant(size)), jointColour,
                      {figure.owner, index}, figure.pass);
    }
}

} // namespace marey
