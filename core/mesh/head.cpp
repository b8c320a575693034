#include "core/mesh/head.h"

#include "core/mesh/loft.h"

namespace marey {

namespace {

constexpr double chinHeight = -0.063;
constexpr double widestHeight = 0.014;
constexpr double crownHeight = 0.06;
constexpr std::uint32_t skullSides = 24;

/// An ellipsoid above its widest, which below that tapers to a chin that stands forward.
Ring skullAt(double y) {
    const double up = std::clamp((y - widestHeight) / (crownHeight - widestHeight), 0.0, 1.0);
    const double down = std::clamp((widestHeight - y) / (widestHeight - chinHeight), 0.0, 1.0);
    const double girth = std::sqrt(1 - up * up) * std::sqrt(1 - std::pow(down, 2.4));
    return {y, 0.044 * girth, 0.053 * girth, 0.026 * down * down};
}

/// The point of the skull at a height, so many radians to the left of the nose.
Vec3 onSkull(double bearing, double y) {
    const Ring ring = skullAt(y);
    return {ring.halfWidth * std::sin(bearing), y, ring.z + ring.halfDepth * std::cos(bearing)};
}

Mesh skullMesh() {
    constexpr int bands = 12;
    std::vector<Ring> rings;
    for (int band = 0; band <= bands; ++band)
        rings.push_back(
            skullAt(std::lerp(chinHeight, crownHeight, (1 - std::cos(pi * (band + 0.6) / (bands + 1.2))) / 2)));
    return loftMesh(rings, skullSides);
}

/// A shell whose rim is the hairline, so that its edge does not depend on where two meshes cross.
Mesh hairMesh() {
    // From the forehead, past the temple and the ear, to the nape.
    constexpr std::array<double, skullSides / 2 + 1> hairline{0.037, 0.0375, 0.037,  0.034, 0.024,  0.004, 0.012,
                                                              0.002, -0.018, -0.026, -0.03, -0.031, -0.031};
    // The share of the way to the crown, and the thickness there.
    constexpr std::array<std::array<double, 2>, 7> layers{
        {{0, -0.002}, {0, 0.002}, {0.2, 0.0045}, {0.45, 0.006}, {0.68, 0.0065}, {0.86, 0.0065}, {0.97, 0.0065}}};
    std::vector<Vec3> points;
    for (const auto& [share, thickness] : layers) {
        for (std::uint32_t side = 0; side < skullSides; ++side) {
            const Vec3 root = onSkull(2 * pi * side / skullSides,
                                      std::lerp(hairline[std::min(side, skullSides - side)], crownHeight, share));
            points.emplace_back(root + thickness * (root - widestHeight * Vec3::UnitY()).normalized());
        }
    }
    return closedTube(points, skullSides, {Vec3::Zero(), (crownHeight + 0.0065) * Vec3::UnitY()});
}

void addPainted(Mesh& head, Mesh piece, const Affine& place, const Vec3& colour) {
    for (Vertex& vertex : piece.vertices)
        vertex.colour = colour.cast<float>();
    head.append(piece, place);
}

Mesh sculptedHead() {
    const Vec3 hair(0.27, 0.19, 0.14);
    Mesh head;
    // A flattened ball that lies on the skull, so far out from it.
    const auto addFeature = [&](double bearing, double y, double out, const Vec3& radii, const Vec3& colour,
                                std::uint32_t sides) {
        addPainted(head, ballMesh(sides),
                   Eigen::Translation3d(onSkull(bearing, y)) * Eigen::AngleAxisd(1.15 * bearing, Vec3::UnitY()) *
                       Eigen::Translation3d(0, 0, out) * Eigen::Scaling(radii) *
                       Eigen::AngleAxisd(pi / 2, Vec3::UnitX()),
                   colour);
    };
    addPainted(head, skullMesh(), Affine::Identity(), mannequinSkin);
    addPainted(head, hairMesh(), Affine::Identity(), hair);
    const std::array<Ring, 4> nose{{{-0.0215, 0.005, 0.005, 0.002},
                                    {-0.018, 0.0085, 0.0095, 0.002},
                                    {-0.013, 0.007, 0.0095, 0.001},
                                    {0.008, 0.0035, 0.003, -0.001}}};
    addPainted(head, loftMesh(nose, 8), Affine(Eigen::Translation3d(0, 0, onSkull(0, -0.01).z())), mannequinSkin);
    addFeature(0, -0.033, -0.0012, {0.012, 0.0028, 0.0028}, {0.7, 0.45, 0.39}, 8);
    for (const double side : {-1.0, 1.0}) {
        addFeature(0.43 * side, 0.004, -0.0008, {0.009, 0.0046, 0.0026}, {0.95, 0.94, 0.91}, 10);
        addFeature(0.41 * side, 0.0042, 0.0008, {0.004, 0.0041, 0.0015}, {0.16, 0.12, 0.1}, 10);
        addFeature(0.45 * side, 0.0145, -0.0003, {0.011, 0.002, 0.0018}, hair, 8);
        addFeature(1.62 * side, -0.003, 0.001, {0.007, 0.012, 0.004}, mannequinSkin, 8);
    }
    return head;
}

} // namespace

const Mesh& headMesh() {
    static const Mesh head = sculptedHead();
    return head;
}

} // namespace marey
