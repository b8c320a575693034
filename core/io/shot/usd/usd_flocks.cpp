#include "core/io/shot/usd/usd_flocks.h"

#include "core/math/colour.h"

namespace marey {

namespace {

/// An instance has one colour, so a mesh is parted into the triangles that have its commonest, and the rest.
struct PartedMesh {
    explicit PartedMesh(const Mesh& mesh, const Vec3& colour) : tinted(mesh.emptied()), rest(mesh.emptied()) {
        const auto isTinted = [&](std::uint32_t index) {
            return mesh.texture.isEmpty() && (mesh.vertices[index].colour.cast<double>() - colour).isZero(1.0 / 255);
        };
        std::map<std::pair<const Mesh*, std::uint32_t>, std::uint32_t> places;
        for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
            const std::span corners = std::span(mesh.indices).subspan(first, 3);
            Mesh& own = std::ranges::all_of(corners, isTinted) ? tinted : rest;
            for (const std::uint32_t corner : corners) {
                const auto [place, isNew] = places.try_emplace({&own, corner}, own.vertices.size());
                if (isNew)
                    own.vertices.push_back(mesh.vertices[corner]);
                own.indices.push_back(place->second);
            }
        }
        for (Vertex& vertex : tinted.vertices)
            vertex.colour.setOnes();
    }

    Mesh tinted;
    Mesh rest;
};

/// The colour that covers most of the parts.
Vec3 commonestColour(std::span<const ModelPart> parts) {
    Mesh all;
    for (const ModelPart& part : parts)
        all.append(*part.mesh, Affine::Identity());
    const Palette palette = paletteOf(all);
    std::vector<float> areas(palette.colours.size());
    for (std::size_t first = 0; first < all.indices.size(); first += 3) {
        const auto corner = [&](std::size_t index) { return all.vertices[all.indices[first + index]].position; };
        areas[palette.indices[all.indices[first]]] += (corner(1) - corner(0)).cross(corner(2) - corner(0)).norm();
    }
    return palette.colours[std::ranges::max_element(areas) - areas.begin()];
}

/// One part of every boid.
class Instancer {
public:
    Instancer(UsdPrim& prim, int joint, std::span<const ModelPart> parts, const ExportSource& source,
              const Footage& footage, UsdSurfaces& surfaces)
        : joint_(joint), rate_(footage.rate), boids_(source.boids()), now_(boids_.size()), before_(boids_.size()),
          velocities_(boids_.size(), Vec3::Zero()), extent_(&prim.sampled(usd::triples, "extent")),
          invisible_(&prim.sampled(usd::ids, "invisibleIds")), positions_(&prim.sampled(usd::points, "positions")),
          speeds_(&prim.sampled({"vector3f[]", 3, UsdType::Digits::Four}, "velocities")),
          // Those of 16 bits are for USD before 24.03.
          coarseTurns_(&prim.sampled({"quath[]", 4, UsdType::Digits::Four}, "orientations")),
          turns_(&prim.sampled(usd::rotations, "orientationsf")), scales_(&prim.sampled(usd::triples, "scales")) {
        addPrototype(prim, parts, source, surfaces);
        for (const ModelPart& part : parts)
            for (const Vertex& vertex : part.mesh->vertices)
                reach_ = std::max(reach_, vertex.position.norm() / footage.metresPerUnit);
    }

    int joint() const { return joint_; }

    /// Returns by how much a shear moves the part's vertices, which an instance cannot have.
    double place(int item, const Affine& world, bool isShown) {
        const JointPose pose = decomposed(world);
        now_[item] = {pose, isShown};
        return reach_ *
               (composeTransform(pose.translation, pose.rotation, pose.scale).linear() - world.linear()).norm();
    }

    /// Call when all are placed for a frame. A velocity leads to the next frame, so this writes the one before.
    void advance(int frame, bool isFirst) {
        for (std::size_t item = 0; !isFirst && item < now_.size(); ++item)
            velocities_[item] = now_[item].isShown && before_[item].isShown
                                    ? Vec3(rate_ * (now_[item].pose.translation - before_[item].pose.translation))
                                    : Vec3::Zero();
        if (!isFirst)
            write(frame - 1);
        std::swap(now_, before_);
    }

    /// Writes the frame that was placed last, with the velocities that there are.
    void write(int frame) {
        std::array<UsdNumbers, 5> numbers;
        auto& [positions, speeds, turns, scales, invisible] = numbers;
        Box box;
        for (std::size_t item = 0; item < before_.size(); ++item) {
            const auto& [pose, isShown] = before_[item];
            positions.add(pose.translation);
            speeds.add(velocities_[item]);
            turns.add(pose.rotation);
            scales.add(pose.scale);
            if (!isShown)
                invisible.add(boids_[item]);
            const Vec3 reach = Vec3::Constant(reach_ * pose.scale.cwiseAbs().maxCoeff());
            box.extend(Box(pose.translation - reach, pose.translation + reach));
        }
        positions_->addAlways(frame, positions);
        speeds_->addAlways(frame, speeds);
        coarseTurns_->add(frame, turns);
        turns_->add(frame, turns);
        scales_->add(frame, scales);
        invisible_->add(frame, invisible);
        extent_->add(frame, UsdNumbers::of(box.min(), box.max()));
    }

private:
    struct Placed {
        JointPose pose;
        bool isShown = true;
    };

    static void addPrototype(UsdPrim& prim, std::span<const ModelPart> parts, const ExportSource& source,
                             UsdSurfaces& surfaces) {
        const Vec3 commonest = commonestColour(parts);
        Vec3 mean = Vec3::Zero();
        std::array<UsdNumbers, 3> numbers;
        auto& [ids, prototypes, colours] = numbers;
        for (int item = 0; item < countOf(source.items()); ++item) {
            ids.add(source.boids()[item]);
            prototypes.add(0.0);
            colours.add(toLinear(source.items()[item].colour.cwiseProduct(commonest)));
            mean += source.items()[item].colour / countOf(source.items());
        }
        UsdPrim& prototype = prim.add("def Scope", "Prototypes").add("def Xform", "Part");
        prim.set("rel prototypes = " + prototype.target());
        prim.set(usd::indices, "protoIndices", prototypes);
        prim.set(usd::ids, "ids", ids);
        prim.set(usd::colours, "primvars:displayColor", colours, R"(interpolation = "vertex")");
        for (const ModelPart& part : parts) {
            PartedMesh parted(*part.mesh, commonest);
            if (!parted.tinted.indices.empty())
                surfaces.addMesh(prototype, "Tinted", {std::move(parted.tinted), std::nullopt}, source.name());
            if (!parted.rest.indices.empty())
                surfaces.addMesh(prototype, "Details", {std::move(parted.rest), mean}, source.name());
        }
    }

    int joint_;
    double rate_;
    std::span<const int> boids_;
    /// How far its vertices lie from its joint, in the file's unit.
    double reach_ = 0;
    std::vector<Placed> now_;
    std::vector<Placed> before_;
    std::vector<Vec3> velocities_;
    UsdSamples* extent_;
    UsdSamples* invisible_;
    UsdSamples* positions_;
    UsdSamples* speeds_;
    UsdSamples* coarseTurns_;
    UsdSamples* turns_;
    UsdSamples* scales_;
};

} // namespace

void addUsdFlock(UsdPrim& swarm, const ExportSource& source, const Footage& footage, UsdSurfaces& surfaces,
                 Warnings& warnings, const Progress& progress) {
    const Skeleton& skeleton = source.model()->skeleton;
    const AxisConversion conversion = footage.conversion();
    std::vector<Instancer> instancers;
    for (const auto& [joint, parts] : source.model()->partsByJoint())
        instancers.emplace_back(swarm.add("def PointInstancer", skeleton.joints[joint].name), joint, parts, source,
                                footage, surfaces);
    double worstShear = 0;
    const auto [first, last] = footage.frames;
    // Where the scene goes on, so do the velocities. Its own last frame keeps those of the one before.
    const bool goesOn = (last + 1) / footage.rate <= footage.settings().endTime() + timeTolerance;
    for (int frame = first; frame <= (goesOn ? last + 1 : last); ++frame) {
        progress.report(frame - first, footage.frames.count());
        source.poseAt(frame / footage.rate, [&](int item, const ExportPose& pose) {
            const std::vector<Affine> joints = forwardKinematics(skeleton, pose.joints);
            for (Instancer& part : instancers)
                worstShear =
                    std::max(worstShear, part.place(item, conversion.objectTransform(pose.world * joints[part.joint()]),
                                                    pose.visible));
        });
        for (Instancer& part : instancers)
            part.advance(frame, frame == first);
    }
    if (!goesOn)
        for (Instancer& part : instancers)
            part.write(last);
    if (const double millimetres = 1000 * worstShear * footage.metresPerUnit; millimetres > 1)
        warnings << Tr::tr("An instance cannot be sheared, so the parts of “%1” that hang from a squashed one are out "
                           "of shape by up to %2 mm.")
                        .arg(source.name())
                        .arg(std::ceil(millimetres));
    if (std::ranges::any_of(source.model()->parts,
                            [](const ModelPart& part) { return !part.mesh->texture.isEmpty(); }) &&
        std::get<Swarm>(source.object().data).colourVariation > 0)
        warnings << Tr::tr("A preview material cannot tint a texture for each instance, so the boids of “%1” show "
                           "their mean colour.")
                        .arg(source.name());
}

} // namespace marey
