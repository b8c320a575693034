#include "core/mesh/mannequin.h"

#include "core/base/memo.h"
#include "core/math/splines.h"
#include "core/mesh/head.h"
#include "core/mesh/loft.h"
#include "core/skeleton/rest_pose.h"
#include "core/skeleton/stature.h"

namespace marey {

namespace {

/// How much wider than on the average body each part is.
struct Girths {
    double hips;
    double waist;
    double chest;
    double bust;
    double limbs;
};

constexpr std::array<Girths, 5> girthsOfBuilds{{{1, 1, 1, 1, 1},
                                                {0.9, 0.84, 0.9, 0.86, 0.82},
                                                {1.02, 1.1, 1.18, 1.2, 1.22},
                                                {1.14, 0.84, 0.86, 1.16, 0.9},
                                                {1.24, 1.55, 1.16, 1.28, 1.28}}};

/// What a piece is made of: sRGB that multiplies its own colours, and whether the figure's does so too.
struct Finish {
    Vec3 colour;
    bool isCloth = true;
};

const Finish shirt{Vec3::Constant(0.92)};
const Finish trousers{Vec3::Constant(0.68)};
const Finish hingeCloth{Vec3::Constant(0.56)};
const Finish shoes{Vec3::Constant(0.36)};
const Finish bareSkin{mannequinSkin, false};
const Finish painted{Vec3::Ones(), false};

/// The joints that move a vertex, and the second one's share.
struct Hold {
    int joint;
    int other = 0;
    double share = 0;
};

/// Y along `along`, and Z as near to `front` as that allows.
Affine frameAlong(const Vec3& origin, const Vec3& along, const Vec3& front = Vec3::UnitZ()) {
    const Vec3 y = along.norm() > 1e-9 ? along.normalized() : Vec3::UnitY();
    const Vec3 x = y.cross(front).norm() > 1e-6 ? y.cross(front).normalized() : y.unitOrthogonal();
    Affine frame = Affine::Identity();
    frame.affine() << x, y, x.cross(y), origin;
    return frame;
}

/// Works on the figure as it stands at rest, with X to its left, Y up and Z forward, and its height as the unit.
class Sculptor {
public:
    Sculptor(const Take& take, const Model& model, Build build)
        : skeleton_(*take.skeleton), anatomy_(skeleton_), girths_(girthsOfBuilds[static_cast<std::size_t>(build)]),
          bind_(model.rest()), rest_(restWorld(take)) {
        Mat3 axes = restAxes(take, anatomy_);
        axes.col(2) *= take.axes < Axes::YUpLeft ? 1 : -1;
        toTake_ = Affine(std::max(figureHeight(skeleton_, take.tracks), 0.1 / take.metresPerUnit) * axes);
        fromTake_ = toTake_.inverse();
    }

    std::vector<ModelPart> parts() && {
        if (!standsUpright()) {
            addRods();
            return {{ModelPart::skinned, std::move(clothes_)}};
        }
        addTrunk();
        addHead();
        for (const BodySide& side : anatomy_.sides) {
            if (side.leg)
                addLeg(*side.leg, side.ball);
            if (side.arm)
                addArm(*side.arm, side);
        }
        return {{ModelPart::skinned, std::move(clothes_)}, {ModelPart::skinned, std::move(bare_)}};
    }

private:
    Vec3 at(int joint) const { return fromTake_ * rest_[joint].translation(); }

    /// Of the left and the right one, or of as many as there are.
    std::vector<Vec3> rootsOf(std::optional<Limb> BodySide::* kind) const {
        std::vector<Vec3> roots;
        for (const BodySide& side : anatomy_.sides)
            if (const std::optional<Limb>& limb = side.*kind)
                roots.push_back(at(limb->upper));
        return roots;
    }

    /// Between the two, and half of their distance. Without two, a joint stands for them.
    std::pair<Vec3, double> girdleOf(std::optional<Limb> BodySide::* kind, int instead) const {
        const std::vector<Vec3> roots = rootsOf(kind);
        return roots.size() < 2 ? std::pair(at(instead), 0.0)
                                : std::pair(Vec3((roots[0] + roots[1]) / 2), (roots[0] - roots[1]).norm() / 2);
    }

    int chest() const { return anatomy_.spine.empty() ? anatomy_.hips : anatomy_.spine.back(); }

    bool standsUpright() const {
        const std::optional<Limb>& leg = anatomy_.sides[0].leg;
        if (!leg || !anatomy_.hasFeet())
            return false;
        const Vec3 trunk = girdleOf(&BodySide::arm, chest()).first - girdleOf(&BodySide::leg, anatomy_.hips).first;
        return trunk.y() > 0.08 && trunk.normalized().dot((at(leg->upper) - at(leg->end)).normalized()) > 0.5;
    }

    /// `holdOf` gets a vertex in the piece's own space.
    void add(const Mesh& piece, const Affine& place, const Finish& finish,
             const std::function<Hold(const Vec3&)>& holdOf) {
        Mesh& mesh = finish.isCloth ? clothes_ : bare_;
        const std::size_t first = mesh.vertices.size();
        mesh.append(piece, toTake_ * place);
        for (std::size_t index = 0; index < piece.vertices.size(); ++index) {
            auto [joint, other, share] = holdOf(piece.vertices[index].position.cast<double>());
            if (share > 0.5) {
                std::swap(joint, other);
                share = 1 - share;
            }
            const Eigen::Affine3f toBind = (bind_[joint] * rest_[joint].inverse()).cast<float>();
            Vertex& vertex = mesh.vertices[first + index];
            if (toBind.matrix().allFinite()) {
                vertex.position = toBind * vertex.position;
                vertex.normal = (toBind.linear() * vertex.normal).normalized();
            }
            vertex.colour = vertex.colour.cwiseProduct(finish.colour.cast<float>());
            vertex.joints = {static_cast<float>(joint), static_cast<float>(share > 0 ? other : 0)};
            vertex.weights = {static_cast<float>(1 - share), static_cast<float>(share)};
        }
    }

    void add(const Mesh& piece, const Affine& place, const Finish& finish, int joint) {
        add(piece, place, finish, [joint](const Vec3& /*vertex*/) { return Hold{joint}; });
    }

    void addHinge(int joint, double radius, const Finish& finish) {
        static const Mesh fine = ballMesh(16);
        static const Mesh rough = ballMesh(10);
        add(radius > 0.025 ? fine : rough, Eigen::Translation3d(at(joint)) * Eigen::Scaling(radius), finish, joint);
    }

    /// With its radii at the start, at the muscle and at the end.
    void addBone(int joint, const Vec3& end, const Vec3& radii, const Finish& finish) {
        const double length = (end - at(joint)).norm();
        const auto ring = [&](double part, double radius) { return Ring{part * length, radius, radius}; };
        const std::array rings{ring(0.02, 0.75 * radii[0]), ring(0.1, radii[0]),
                               ring(0.32, radii[1]),        ring(0.68, std::lerp(radii[1], radii[2], 0.62)),
                               ring(0.92, radii[2]),        ring(0.98, 0.7 * radii[2])};
        if (length > 1e-4)
            add(loftMesh(rings, 12), frameAlong(at(joint), end - at(joint)), finish, joint);
    }

    void addRod(int joint, const Vec3& end, double radius, const Finish& finish) {
        const std::array rings{Ring{-0.5 * radius, radius, radius},
                               Ring{(end - at(joint)).norm() + 0.4 * radius, 0.85 * radius, 0.85 * radius}};
        add(loftMesh(rings, 6), frameAlong(at(joint), end - at(joint)), finish, joint);
    }

    void addRods() {
        const std::vector<bool> inBody = bodyJointsOf(skeleton_);
        for (int joint = 0; joint < skeleton_.size(); ++joint) {
            const int parent = skeleton_.joints[joint].parent;
            const double length = parent < 0 || !inBody[parent] ? 0 : (at(joint) - at(parent)).norm();
            if (length > 0.004)
                addRod(parent, at(joint), std::min(0.028, 0.3 * length), shirt);
        }
        // So that there is always something to see.
        addHinge(anatomy_.head < 0 ? anatomy_.top : anatomy_.head, 0.05, shirt);
    }

    /// The trunk bends smoothly about each joint of the spine.
    Hold trunkHoldAt(double height) const {
        constexpr double bendLength = 0.07;
        double passed = 0;
        for (const int joint : anatomy_.spine)
            passed += easeInOut(std::clamp((height - at(joint).y()) / bendLength + 0.5, 0.0, 1.0));
        const auto jointAt = [&](int place) {
            return place == 0 || anatomy_.spine.empty() ? anatomy_.hips
                                                        : anatomy_.spine[std::min(place, countOf(anatomy_.spine)) - 1];
        };
        const auto place = static_cast<int>(passed);
        return {jointAt(place), jointAt(place + 1), jointAt(place) == jointAt(place + 1) ? 0 : passed - place};
    }

    void addTrunk() {
        const auto [low, hipSpan] = girdleOf(&BodySide::leg, anatomy_.hips);
        const auto [high, shoulderSpan] = girdleOf(&BodySide::arm, chest());
        const double hips = std::clamp(hipSpan + 0.04, 0.085, 0.12) * girths_.hips;
        const double waist = 0.074 * girths_.waist;
        const double ribs = std::clamp(shoulderSpan - 0.014, 0.08, 0.12) * girths_.chest;
        const double belly = 0.054 * girths_.waist;
        const double bust = 0.066 * girths_.bust;
        const Vec3 rise = high - low;
        const auto ring = [&](double part, double halfWidth, double halfDepth, double back) {
            return Ring{part * rise.y(), halfWidth, halfDepth, part * rise.z() + halfDepth - back};
        };
        const Affine place{Eigen::Translation3d(low)};
        const auto holdOf = [&, base = low.y()](const Vec3& vertex) { return trunkHoldAt(base + vertex.y()); };
        const double seat = 0.06 * girths_.hips;
        const std::array pelvis{ring(-0.17, 0.4 * hips, 0.03, 0.034), ring(-0.08, 0.84 * hips, 0.88 * seat, seat),
                                ring(0.06, hips, seat, 1.1 * seat), ring(0.2, 0.95 * hips, 0.97 * seat, seat),
                                ring(0.36, 0.94 * waist, 0.9 * belly, 0.047)};
        add(loftMesh(pelvis, 20, 0.15), place, trousers, holdOf);
        const std::array body{ring(0.24, 0.86 * hips, 0.85 * seat, 0.8 * seat),
                              ring(0.29, 0.5 * (waist + hips), 0.53 * (belly + seat), 0.057),
                              ring(0.44, waist, belly, 0.05),
                              ring(0.6, std::lerp(waist, ribs, 0.55), std::lerp(belly, bust, 0.6), 0.054),
                              ring(0.76, ribs, bust, 0.058),
                              ring(0.92, 1.04 * ribs, 0.5 * (bust + 0.05), 0.058),
                              ring(1.04, 0.92 * ribs, 0.042, 0.047),
                              ring(1.13, 0.42 * ribs, 0.03, 0.034)};
        add(loftMesh(body, 20, 0.18), place, shirt, holdOf);
    }

    void addHead() {
        const int head = anatomy_.head < 0 ? chest() : anatomy_.head;
        const Vec3 shoulders = girdleOf(&BodySide::arm, chest()).first;
        // Rigs put the joint anywhere between the foot of the neck and the ears.
        const Vec3 pivot = anatomy_.head < 0 ? shoulders : at(head);
        const Vec3 middle(pivot.x(), std::max(pivot.y() + 0.035, shoulders.y() + 0.115), pivot.z() + 0.008);
        const Vec3 nape = middle - Vec3(0, 0.02, 0.012) - shoulders;
        const double thick = 0.026 * std::sqrt(girths_.limbs);
        const auto ring = [&](double part, double girth) {
            return Ring{part * nape.norm(), girth * thick, girth * thick};
        };
        const auto holdOf = [&](const Vec3& vertex) {
            return Hold{chest(), head, head == chest() ? 0 : std::clamp(2 * vertex.y() / nape.norm() - 1, 0.0, 1.0)};
        };
        const Affine neck = frameAlong(shoulders, nape);
        add(loftMesh(std::array{ring(0, 1.1), ring(0.3, 1.22), ring(0.46, 1.18), ring(0.48, 1.05)}, 16), neck, shirt,
            holdOf);
        add(loftMesh(std::array{ring(0.4, 1.05), ring(0.7, 1), ring(1.15, 1.15)}, 16), neck, bareSkin, holdOf);
        add(headMesh(), Affine(Eigen::Translation3d(middle)), painted, head);
    }

    void addLeg(const Limb& leg, int ball) {
        const double girth = girths_.limbs;
        const double thigh = 0.045 * std::sqrt(girth * girths_.hips);
        addHinge(leg.upper, 0.97 * thigh, trousers);
        addBone(leg.upper, at(leg.middle), {thigh, 0.98 * thigh, 0.03 * girth}, trousers);
        addHinge(leg.middle, 0.028 * girth, hingeCloth);
        addBone(leg.middle, at(leg.end), girth * Vec3(0.028, 0.032, 0.018), trousers);
        addHinge(leg.end, 0.018 * girth, shoes);
        addFoot(leg, ball < 0 ? leg.extremity() : ball);
    }

    void addFoot(const Limb& leg, int ball) {
        const Vec3 ankle = at(leg.end);
        // Legs that splay at rest take their soles with them.
        const Vec3 up = (at(leg.middle) - ankle).cwiseProduct(Vec3(1, 1, 0)).normalized();
        const Vec3 toBall = at(ball) - ankle;
        const double drop = -toBall.dot(up);
        const Vec3 level = toBall + drop * up;
        const double reach = std::clamp(level.norm(), 0.06, 0.1);
        const double floor = (fromTake_ * bind_[leg.end].translation()).y();
        const bool restsOnFloor = floor > drop - 0.003 && floor < drop + 0.03 && floor > 0.02;
        const double sole = restsOnFloor ? floor : std::max(drop + 0.012, 0.036);
        const auto ring = [&](double ahead, double halfWidth, double height) {
            return Ring{ahead, halfWidth * std::sqrt(girths_.limbs), height / 2, height / 2 - sole};
        };
        const std::array rings{ring(-0.032, 0.012, 0.022),       ring(-0.02, 0.02, sole),
                               ring(0.012, 0.021, sole + 0.004), ring(0.6 * reach, 0.026, 0.5 * sole + 0.012),
                               ring(reach, 0.028, 0.023),        ring(reach + 0.024, 0.023, 0.018),
                               ring(reach + 0.036, 0.012, 0.011)};
        const int foot = leg.extremity();
        add(loftMesh(rings, 10, 0.4), frameAlong(ankle, level.norm() > 0.02 ? level : Vec3::UnitZ(), up), shoes,
            [&](const Vec3& vertex) {
                return Hold{foot, ball, ball == foot ? 0 : std::clamp(0.5 + (vertex.y() - reach) / 0.02, 0.0, 1.0)};
            });
    }

    void addArm(const Limb& arm, const BodySide& side) {
        const double girth = girths_.limbs;
        addHinge(arm.upper, 0.0285 * girth, shirt);
        addBone(arm.upper, at(arm.middle), girth * Vec3(0.027, 0.0265, 0.0205), shirt);
        addHinge(arm.middle, 0.02 * girth, hingeCloth);
        addBone(arm.middle, at(arm.end), girth * Vec3(0.02, 0.022, 0.0135), shirt);
        addHinge(arm.end, 0.013 * girth, bareSkin);
        const int hand = side.hasLooseHand ? arm.middle : arm.end;
        if (std::ranges::count_if(side.fingers, [](const std::vector<int>& finger) { return !finger.empty(); }) >= 4 &&
            !side.fingers[1].empty())
            addFingeredHand(at(arm.end), hand, side.fingers);
        else
            addMitten(frameAlong(at(arm.end), at(arm.end) - at(arm.middle)), hand);
    }

    /// Its thumb points along the frame's Z.
    void addMitten(const Affine& wrist, int hand) {
        const std::array<Ring, 5> rings{{{0.004, 0.008, 0.012},
                                         {0.024, 0.011, 0.022},
                                         {0.054, 0.009, 0.024},
                                         {0.08, 0.007, 0.021},
                                         {0.096, 0.005, 0.013}}};
        add(loftMesh(rings, 8, 0.3), wrist, bareSkin, hand);
        const std::array<Ring, 3> thumb{{{0, 0.009, 0.009}, {0.03, 0.0075, 0.0075}, {0.048, 0.005, 0.005}}};
        add(loftMesh(thumb, 6), wrist * frameAlong({0, 0.016, 0.012}, {0, 1, 0.62}), bareSkin, hand);
    }

    void addFingeredHand(const Vec3& wrist, int hand, const Fingers& fingers) {
        const Vec3 inner = at(fingers[1].front());
        const Vec3 outer = at((fingers[4].empty() ? fingers[3] : fingers[4]).front());
        const Vec3 toKnuckles = (inner + outer) / 2 - wrist;
        const double length = toKnuckles.norm();
        const double half = (inner - outer).norm() / 2 + 0.006;
        const std::array<Ring, 3> palm{
            {{0.05 * length, 0.008, 0.012}, {0.45 * length, 0.011, half}, {1.05 * length, 0.008, half}}};
        add(loftMesh(palm, 8, 0.4), frameAlong(wrist, toKnuckles, inner - outer), bareSkin, hand);
        for (const std::vector<int>& finger : fingers) {
            Vec3 before = wrist;
            for (std::size_t place = 0; place < finger.size(); ++place) {
                const Vec3 start = at(finger[place]);
                addRod(finger[place],
                       place + 1 < finger.size() ? at(finger[place + 1])
                                                 : start + 0.012 * (start - before).normalized(),
                       0.006, bareSkin);
                before = start;
            }
        }
    }

    const Skeleton& skeleton_;
    Anatomy anatomy_;
    Girths girths_;
    /// Each joint in the take's space: as the skin is bound, and as the figure stands.
    std::vector<Affine> bind_;
    std::vector<Affine> rest_;
    Affine toTake_;
    Affine fromTake_;
    Mesh clothes_;
    Mesh bare_{.takesTint = false};
};

Shared<Model> sculpted(const Take& figure, Build build) {
    Model model{.skeleton = *figure.skeleton};
    const Pose first = figure.sampler().poseAt(0);
    for (int joint = 0; joint < model.skeleton.size(); ++joint)
        if (Joint& rest = model.skeleton.joints[joint]; rest.parent >= 0)
            rest.offset = first[joint].translation;
    model.parts = Sculptor(figure, model, build).parts();
    return finishedModel(std::move(model));
}

} // namespace

Shared<Model> mannequinOf(const Take& take, Build build) {
    // The renderer knows a mesh by its address.
    static Memo<std::pair<Take, Build>, Shared<Model>> made(128);
    const Take figure = figureOf(take);
    return *made.get({figure, build}, [&] { return std::make_shared<const Shared<Model>>(sculpted(figure, build)); });
}

} // namespace marey
