#include "core/view/stage.h"

#include "core/math/colour.h"

#include <bit>
#include <numeric>

namespace marey {

namespace {

/// A shadow's texel is about so many pixels wide.
constexpr double pixelsPerTexel = 3;
/// A boid is small below so many times the pixels that a surface may be off.
constexpr double smallPerTolerance = 120;

/// What the copies of a run have in common.
struct Likeness {
    bool mirrored;
    int levels;
    int shadowLevels;
    Passes passes;

    auto operator<=>(const Likeness&) const = default;
};

/// How one of a batch's instances shows in a picture.
struct Showing {
    int index;
    bool inView = false;
    /// Those of the lights that it stands in the way of.
    Passes shadows = 0;
    /// Pixels for a metre of it where it is nearest, or texels if only its shadow is seen.
    double scale = 0;
    double depth = 0;
    bool small = false;
};

/// One stage in the making.
class Staging {
public:
    Staging(const Picture& picture, const Projection& projection, const SunSlices& slices, Economy economy,
            KnownBounds& bounds)
        : picture_(picture), projection_(projection), slices_(slices), economy_(economy), bounds_(bounds),
          sight_(sightOf(picture.frame, projection, picture.variation, bounds)), sun_(slices.toSunSpace().row(2)) {
        stage_.copies.reserve(std::transform_reduce(picture.frame.batches.begin(), picture.frame.batches.end(),
                                                    std::size_t{0}, std::plus(),
                                                    [](const Batch& batch) { return batch.instances.size(); }));
    }

    /// All but the boids come first.
    void add(const Batch& batch, Stager::KnownMesh& known);
    void addBoids(const Batch& batch, Stager::KnownMesh& known);
    Stage finish();

private:
    double scaleAt(double depth) const;
    Showing showingOf(int index, const Box& box, const Box& caster) const;
    /// A boid's shadow is only looked for below the ceiling, so that a flock does not fill every slice.
    Box loweredToCeiling(const Box& box) const;
    void sortBoids(const Batch& batch);
    void addImpostor(const Impostor& impostor, const Instance& instance, const Showing& showing);
    Passes passesOf(const Batch& batch, const Instance& instance, const Showing& showing) const;
    void addRuns(const Batch& batch, Stager::KnownMesh& known, std::span<const Showing> showings);
    void addCopy(const Batch& batch, int index);

    const Picture& picture_;
    const Projection& projection_;
    const SunSlices& slices_;
    Economy economy_;
    KnownBounds& bounds_;
    Sight sight_;
    Vec3 sun_;
    /// The height of the highest thing in view that is no boid, or of a tall walker.
    double ceiling_ = 2.5;
    /// The swarm whose parts are being added. Of its boids, those that no impostor stands in for.
    SharedArray<Impostor> swarm_;
    std::vector<Showing> boids_;
    std::array<std::vector<Stage::Corner>, mostSlices> impostorShadows_;
    Stage stage_;
};

/// Whether its faces cancel out, around a volume.
bool seemsClosed(const Mesh& mesh) {
    Vec3 facing = Vec3::Zero();
    double area = 0;
    double volume = 0;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corner = [&](int which) -> Vec3 {
            return mesh.vertices[mesh.indices[first + which]].position.cast<double>();
        };
        const Vec3 face = (corner(1) - corner(0)).cross(corner(2) - corner(0));
        facing += face;
        area += face.norm();
        volume += face.dot(corner(0));
    }
    return facing.norm() < 1e-5 * area && volume > 0;
}

/// How many of them are off by no more.
int levelsWithin(std::span<const MeshLevel> levels, double error) {
    return static_cast<int>(std::ranges::upper_bound(levels, error, {}, &MeshLevel::error) - levels.begin());
}

/// So that what the nearest hide is not shaded.
void sortByDepth(std::vector<Showing>& showings) {
    std::ranges::stable_sort(showings, {}, &Showing::depth);
}

double opacityOf(const Batch& batch, const Instance& instance) {
    return instance.colour.w() * (batch.mesh->seeThrough ? batch.mesh->opacity : 1);
}

/// It points the way that its boid does, and turns its face along `sight`, so that it never thins to nothing.
void addTriangle(std::vector<Stage::Corner>& corners, const Impostor& impostor, const Instance& instance,
                 const Eigen::Vector3f& sight) {
    const Eigen::Vector3f& along = impostor.length;
    const Eigen::Vector3f side = along.cross(sight).normalized() * (0.3F * along.norm());
    for (const Eigen::Vector3f& corner : {Eigen::Vector3f(0.55F * along), Eigen::Vector3f(side - 0.45F * along),
                                          Eigen::Vector3f(-side - 0.45F * along)})
        corners.push_back(
            {impostor.centre + corner, instance.colour.head<3>(), static_cast<float>(instance.owner.object)});
}

double Staging::scaleAt(double depth) const {
    return projection_.pixelsPerMetre(std::max(depth, 1e-3));
}

Showing Staging::showingOf(int index, const Box& box, const Box& caster) const {
    const DepthRange seen = sight_.depthsOf(box);
    Showing showing{.index = index, .inView = !seen.empty(), .depth = (seen.near + seen.far) / 2};
    if (const DepthRange shaded = sight_.shadowDepthsOf(caster); !shaded.empty()) {
        showing.shadows = slicePasses & (bitOf(Pass::FirstSlice, slices_.sliceAt(shaded.far) + 1) -
                                         bitOf(Pass::FirstSlice, slices_.sliceAt(shaded.near)));
        showing.scale = scaleAt(std::max(shaded.near, SunSlices::firstDepth)) / pixelsPerTexel;
    }
    for (int spot = 0; spot < countOf(sight_.spots()); ++spot) {
        if (!sight_.isInBeam(box, spot))
            continue;
        const FrameLight& light = sight_.spots()[spot];
        showing.shadows |= bitOf(Pass::FirstSpot, spot);
        showing.scale = std::max(
            showing.scale, shadowMapSide / (toRadians(light.outerCone) * box.exteriorDistance(light.position) + 1e-3));
    }
    if (showing.inView)
        showing.scale = scaleAt(seen.near);
    return showing;
}

Box Staging::loweredToCeiling(const Box& box) const {
    const double above = box.min().y() - ceiling_;
    return above > 0 && sun_.y() < 0 ? box.translated(sun_ * (above / -sun_.y())) : box;
}

void Staging::add(const Batch& batch, Stager::KnownMesh& known) {
    std::vector<Showing> showings;
    showings.reserve(batch.instances.size());
    const MeshBounds& bounds = bounds_.of(batch.mesh);
    for (int index = 0; index < countOf(batch.instances); ++index) {
        const Box box = bounds.of(batch, index);
        if (showings.emplace_back(showingOf(index, box, box)).inView && batch.pass == DrawPass::Solid)
            ceiling_ = std::max(ceiling_, box.max().y());
    }
    sortByDepth(showings);
    addRuns(batch, known, showings);
}

void Staging::addBoids(const Batch& batch, Stager::KnownMesh& known) {
    if (batch.impostors != swarm_)
        sortBoids(batch);
    addRuns(batch, known, boids_);
}

void Staging::sortBoids(const Batch& batch) {
    swarm_ = batch.impostors;
    boids_.clear();
    const Viewpoint& eye = projection_.viewpoint();
    for (int boid = 0; boid < countOf(*swarm_); ++boid) {
        const Impostor& impostor = (*swarm_)[boid];
        const Box box = impostor.bounds();
        Showing showing = showingOf(boid, box, loweredToCeiling(box));
        // By distance, so that turning the eye changes no boid.
        const double scale =
            showing.inView ? scaleAt((impostor.centre.cast<double>() - eye.position).norm()) : showing.scale;
        const double pixels = impostor.length.norm() * scale;
        showing.small = economy_.on && pixels < economy_.tolerance * smallPerTolerance;
        if (pixels > batch.impostorPixels || !economy_.on)
            boids_.push_back(showing);
        else
            addImpostor(impostor, batch.instances[boid], showing);
    }
    sortByDepth(boids_);
}

void Staging::addImpostor(const Impostor& impostor, const Instance& instance, const Showing& showing) {
    const Viewpoint& eye = projection_.viewpoint();
    if (showing.inView)
        addTriangle(stage_.corners, impostor, instance,
                    (eye.isFlat() ? eye.forward() : impostor.centre.cast<double>() - eye.position).cast<float>());
    for (Passes left = showing.shadows & slicePasses; left != 0; left &= left - 1) {
        const int slice = std::countr_zero(left) - static_cast<int>(Pass::FirstSlice);
        // A shadow that is smaller than a texel would only flicker.
        if (impostor.length.norm() * scaleAt(SunSlices::firstDepth * std::pow(slices_.ratio(), slice)) > 2)
            addTriangle(impostorShadows_[slice], impostor, instance, sun_.cast<float>());
    }
}

Passes Staging::passesOf(const Batch& batch, const Instance& instance, const Showing& showing) const {
    const auto ifSeen = [&](bool wanted, Pass pass) {
        return (showing.inView || !economy_.on) && wanted ? bitOf(pass) : 0;
    };
    const auto isAmong = [&](const std::vector<ObjectId>& objects) {
        return batch.impostors->empty() && std::ranges::binary_search(objects, instance.owner.object);
    };
    if (batch.pass == DrawPass::Ghost)
        return ifSeen(true, Pass::Ghosts);
    if (batch.pass == DrawPass::Bones)
        return ifSeen(isAmong(picture_.bared), Pass::Bones);
    const Passes selected = ifSeen(isAmong(picture_.outlined), Pass::Outlined) |
                            ifSeen(isAmong(picture_.faintlyOutlined), Pass::FaintlyOutlined);
    if (batch.pass == DrawPass::Guide)
        return selected | ifSeen(true, Pass::Guides);
    const Mesh& mesh = *batch.mesh;
    const double opacity = opacityOf(batch, instance);
    const bool counts = opacity >= picture_.variation.threshold;
    return selected | ifSeen(opacity >= 1, showing.small ? Pass::Small : Pass::Opaque) |
           ifSeen(counts, Pass::Surveyed) | ifSeen(counts && !showing.small, Pass::Occluding) |
           ifSeen(opacity < 1 || (mesh.seeThrough && !mesh.texture.isEmpty()), Pass::Blended) |
           (counts && !mesh.unlit ? showing.shadows : 0);
}

void Staging::addRuns(const Batch& batch, Stager::KnownMesh& known, std::span<const Showing> showings) {
    // Simplifying takes longer than drawing a few triangles, and a mesh that is being edited is new in each picture.
    constexpr std::size_t fewIndices = 9000;
    const bool simplifies = economy_.on && batch.instances.size() * batch.mesh->indices.size() > fewIndices;
    if (simplifies && !known.levels)
        known.levels = levelsOf(batch.mesh);
    const std::span<const MeshLevel> levels = simplifies ? *known.levels : std::span<const MeshLevel>();
    std::map<Likeness, std::vector<const Showing*>> alike;
    for (const Showing& showing : showings) {
        const Instance& instance = batch.instances[showing.index];
        const Eigen::Matrix3f shape = instance.transform.leftCols<3>();
        const double allowed = economy_.tolerance / (showing.scale * shape.colwise().norm().maxCoeff());
        if (const Passes passes = passesOf(batch, instance, showing))
            alike[{shape.determinant() < 0, levelsWithin(levels, allowed),
                   levelsWithin(levels, showing.inView ? 2 * allowed : allowed), passes}]
                .push_back(&showing);
    }
    const auto levelOf = [&](int count) { return count == 0 ? nullptr : &levels[count - 1]; };
    for (const auto& [likeness, members] : alike) {
        stage_.passes |= likeness.passes;
        const bool standAlone = (likeness.passes & bitOf(Pass::Blended)) != 0 && batch.impostors->empty();
        for (const Showing* showing : members) {
            if (standAlone || showing == members.front())
                stage_.runs.push_back({&batch, levelOf(likeness.levels), levelOf(likeness.shadowLevels), known.closed,
                                       likeness.mirrored, likeness.passes, countOf(stage_.copies), 0, showing->depth});
            ++stage_.runs.back().count;
            addCopy(batch, showing->index);
        }
    }
}

void Staging::addCopy(const Batch& batch, int index) {
    const Instance& instance = batch.instances[index];
    stage_.copies.push_back(
        {instance.transform,
         withOpacity(toLinear(instance.colour.head<3>().cast<double>()), opacityOf(batch, instance)),
         static_cast<float>(stage_.skins.size()), static_cast<float>(instance.owner.object)});
    const std::span<const PackedTransform> skin = batch.skinOf(index);
    stage_.skins.insert(stage_.skins.end(), skin.begin(), skin.end());
}

Stage Staging::finish() {
    for (Stage::Run& run : economy_.on ? std::span<Stage::Run>() : stage_.runs)
        if ((run.passes & bitOf(Pass::Surveyed)) != 0 && !run.batch->mesh->unlit)
            run.passes |= stage_.passes & shadowPasses;
    if (!stage_.corners.empty())
        stage_.impostors.push_back({bitOf(Pass::Small) | bitOf(Pass::Surveyed), 0, countOf(stage_.corners)});
    for (int slice = 0; slice < mostSlices; ++slice) {
        const std::vector<Stage::Corner>& corners = impostorShadows_[slice];
        if (!corners.empty())
            stage_.impostors.push_back({bitOf(Pass::FirstSlice, slice), countOf(stage_.corners), countOf(corners)});
        stage_.corners.insert(stage_.corners.end(), corners.begin(), corners.end());
    }
    for (const Stage::Corners& corners : stage_.impostors)
        stage_.passes |= corners.passes;
    return std::move(stage_);
}

} // namespace

std::vector<Stage::Run> Stage::runsOf(Passes pass) const {
    const bool blended = pass == bitOf(Pass::Blended);
    std::vector<Run> joined;
    for (Run run : runs) {
        if ((run.passes & pass) == 0)
            continue;
        if ((pass & shadowPasses) != 0)
            run.level = run.shadowLevel;
        if (Run* last = joined.empty() || blended ? nullptr : &joined.back();
            last && last->batch == run.batch && last->level == run.level && last->mirrored == run.mirrored &&
            last->first + last->count == run.first)
            last->count += run.count;
        else
            joined.push_back(run);
    }
    if (blended)
        std::ranges::stable_sort(joined, std::greater(), &Run::depth);
    return joined;
}

Stage Stager::stage(const Picture& picture, const Projection& projection, const SunSlices& slices, Economy economy) {
    meshes_.age();
    bounds_.age();
    const auto known = [&](const Shared<Mesh>& mesh) -> KnownMesh& {
        return meshes_.get(mesh.get(), [&] { return KnownMesh{mesh, seemsClosed(*mesh)}; });
    };
    Staging staging(picture, projection, slices, economy, bounds_);
    for (const Batch& batch : picture.frame.batches)
        if (batch.impostors->empty())
            staging.add(batch, known(batch.mesh));
    for (const Batch& batch : picture.frame.batches)
        if (!batch.impostors->empty())
            staging.addBoids(batch, known(batch.mesh));
    return staging.finish();
}

} // namespace marey
