#include "core/evaluate/bodies.h"

#include "core/keys/key_edits.h"
#include "core/swarm/flight/parallel.h"
#include "core/swarm/flight/random.h"

namespace marey {

namespace {

/// Seconds to either side over which turn rate and climb are measured.
constexpr double driverReach = 0.1;

FlockBodies::Transform packed(const JointPose& pose) {
    return FlockBodies::Transform(composeTransform(pose.translation, pose.rotation, pose.scale).affine().cast<float>());
}

void applyChannel(FlockBodies::Transform& joint, const MotionChannel& channel, float value, float unitsPerMetre) {
    for (int axis = 2; axis >= 0; --axis) {
        if (!channel.axisSet()[axis])
            continue;
        if (channel.kind == MotionKind::Translate)
            joint.translation() += value * unitsPerMetre * joint.linear().col(axis).normalized();
        else if (channel.kind == MotionKind::Rotate)
            joint.rotate(Eigen::AngleAxisf(value * static_cast<float>(toRadians(1)), Vec3f::Unit(axis)));
        else
            joint.linear().col(axis) *= std::max(value, 1e-3F);
    }
}

} // namespace

Shared<Model> boidModel(const Caches& caches, const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    if (data.model == Creature::Walker)
        return caches.find(swarm.id) ? caches.find(swarm.id)->gaits->body : Shared<Model>();
    return data.model == Creature::Imported && !data.imported->empty() ? data.imported : creatureModel(data.model);
}

QStringList missingParts(const Caches& caches, const Object& swarm) {
    const Shared<Model> model = boidModel(caches, swarm);
    QStringList missing;
    for (const MotionChannel& channel : std::get<Swarm>(swarm.data).motion)
        if (!model->empty() && !model->skeleton.find(channel.part) && !missing.contains(channel.part))
            missing << channel.part;
    return missing;
}

CachedScene loneBoidScene(const Scene& scene, const Caches& caches, ObjectId swarm, double speed) {
    Object lone{.id = swarm, .tracks = scene.at(swarm).tracks, .data = scene.at(swarm).data};
    lone.tracks.erase({objectNode, keys::visible});
    lone.tracks.erase({objectNode, "bounds"});
    auto& data = std::get<Swarm>(lone.data);
    data.frozen = {};
    data.sizeVariation = 0;
    data.flight.boundsStrength = 0;
    const auto poseAt = [&](double seconds) {
        return std::vector{
            BoidKey{.position = Vec3(seconds * speed, data.flight.planar ? 0 : data.size, 0).cast<float>(),
                    .speed = static_cast<float>(speed)}};
    };
    const Flight straight{std::vector{0.0, 60.0}, {poseAt(0), poseAt(60)}};
    const SwarmCache cache{Bake{.flight = straight, .complete = true},
                           caches.find(swarm) ? caches.find(swarm)->gaits : Shared<Gaits>()};
    return {{scene.settings, {std::move(lone)}}, {{{swarm, cache}}}};
}

FlockBodies::FlockBodies(const Evaluator& now, const Object& swarm, bool keyed)
    : cache_(now.caches().find(swarm.id)), object_(&swarm), time_(now.time()), now_(now.dataOf<Swarm>(swarm)),
      flight_(now.flightOf(swarm.id)), model_(boidModel(now.caches(), swarm)) {
    if (model_->empty())
        return;
    fitModel();
    if (flight_.poses.empty())
        return;
    const FlockPose flock(flight_, now_.tweener, time_);
    keys_.resize(flock.size());
    for (int boid = 0; boid < size(); ++boid)
        keys_[boid] = flock[boid];
    phases_ = phasesAt(time_);
    values_ = keyed ? keyedValues() : valuesAt(time_, phases_);
}

void FlockBodies::fitModel() {
    const auto& fixed = std::get<Swarm>(object_->data);
    cycling_ = {.states = {fixed.flight.minSpeed, fixed.flight.maxSpeed},
                .seed = fixed.flight.seed,
                .sizeVariation = fixed.sizeVariation};
    const Track* keyedSize = findTrack(object_->tracks, {objectNode, "size"});
    cycling_.size =
        keyedSize ? *keyedSize : withKeys(cycling_.size, cycling_.size.times, std::array{Vec3(fixed.size, 0, 0)});
    Affine fit(fixed.modelToBoid());
    const Box turned = model_->bounds().transformed(fit);
    if (fixed.model == Creature::Walker) {
        cycling_.gaits = cache_->gaits;

        fit = Eigen::Scaling(1 / cycling_.gaits->height);
    } else if (fixed.model == Creature::Imported) {
        const double length = std::max({turned.sizes().x(), 1e-3 * turned.sizes().maxCoeff(), 1e-12});
        fit =
            Eigen::Scaling(1 / length) * Eigen::Translation3d(0, fixed.flight.planar ? -turned.min().y() : 0, 0) * fit;
    }
    modelToBoid_ = Transform((now_.size * fit.affine()).cast<float>());

    const std::vector<Affine> rest = model_->rest();
    const double ground = model_->bounds().transformed(fit).min().y();
    for (const MotionChannel& channel : fixed.motion) {
        if (const std::optional<int> joint = model_->skeleton.find(channel.part)) {
            const Vec3 hub = fit * rest[*joint].translation();
            cycling_.channels.push_back(channel);
            cycling_.wheels.emplace_back(std::max(hub.y() - ground, 1e-3), hub.z());
            targets_.push_back(*joint);
        }
    }
    std::ranges::transform(PoseSampler(model_->skeleton, {}).poseAt(0), std::back_inserter(restLocal_), packed);
}

std::vector<float> FlockBodies::phasesAt(double time) const {
    return cache_ ? cache_->phases->at(flight_, cycling_, time) : PhaseLog().at(flight_, cycling_, time);
}

std::vector<float> FlockBodies::valuesAt(double time, std::span<const float> phases) const {
    const std::size_t count = cycling_.channels.size();
    std::vector<float> values(keys_.size() * count);
    const FlockPose before(flight_, Interpolation::Linear, time - driverReach);
    const FlockPose after(flight_, Interpolation::Linear, time + driverReach);
    forEachRange(count == 0 ? 0 : keys_.size(), [&](std::size_t first, std::size_t end) {
        for (std::size_t boid = first; boid < end; ++boid) {
            const Travel travel(before[static_cast<int>(boid)], after[static_cast<int>(boid)],
                                static_cast<float>(2 * driverReach));
            for (std::size_t index = 0; index < count; ++index)
                values[boid * count + index] = static_cast<float>(
                    cycling_.channels[index].valueAt(phases[boid * cycling_.width() + index], travel, cycling_.states));
        }
    });
    return values;
}

std::vector<float> FlockBodies::keyedValues() const {
    std::map<double, std::vector<float>> byTime;
    const auto keysAt = [&](double time) -> const std::vector<float>& {
        return byTime.contains(time) ? byTime[time] : byTime[time] = valuesAt(time, phasesAt(time));
    };
    const std::size_t count = cycling_.channels.size();
    std::vector<float> values(keys_.size() * count);
    for (std::size_t index = 0; index < count; ++index) {
        const MotionChannel& channel = cycling_.channels[index];
        const double key = std::floor((time_ + timeTolerance) * channel.keyframeRate);
        const double part = time_ * channel.keyframeRate - key;
        const std::vector<float>& from = keysAt(key / channel.keyframeRate);
        const std::vector<float>& to = part < 1e-6 ? from : keysAt((key + 1) / channel.keyframeRate);
        for (std::size_t slot = index; slot < values.size(); slot += count)
            values[slot] = static_cast<float>(std::lerp<double>(
                from[slot], channel.kind == MotionKind::Rotate ? unwrapDegrees(to[slot], from[slot]) : to[slot], part));
    }
    return values;
}

double FlockBodies::keyRateOf(int joint) const {
    double rate = 0;
    for (std::size_t index = 0; index < targets_.size(); ++index)
        rate = std::max(rate, targets_[index] == joint ? cycling_.channels[index].keyframeRate : 0);
    return rate;
}

FlockBodies::Transform FlockBodies::modelToScene(int boid) const {
    Transform placed;
    placed.matrix() << keys_[boid].rotation() * static_cast<float>(cycling_.sizeOf(boid)), keys_[boid].position;
    return placed * modelToBoid_;
}

Vec3 FlockBodies::colourOf(int boid) const {
    // Slightly different shades tell neighbours apart.
    const Vec3 own = 0.62 * Vec3::Ones() + 0.36 * randomVector(cycling_.seed, boid, 0xC010'0000).cast<double>();
    // A skin is only tinted, or faces would turn green.
    const double share = now_.colourVariation * (walks() && cycling_.gaits->isWorn ? 0.3 : 1);
    return (now_.colour + share * (own - now_.colour)) * (1 - 0.03 * (boid % 7));
}

void FlockBodies::localPose(int boid, std::span<Transform> joints) const {
    if (walks()) {
        const Gaits& gaits = *cycling_.gaits;
        const Vec3 weights = gaits.weightsAt(keys_[boid].speed * gaits.height / (now_.size * cycling_.sizeOf(boid)));
        const double stride = phases_[(boid + 1) * cycling_.width() - 1];
        const double rest = time_ / gaits.idle.seconds + cycling_.headStartOf(boid);
        for (int joint = 0; joint < countOf(joints); ++joint)
            joints[joint] = packed(gaits.jointAt(joint, weights, stride, rest));
    } else {
        std::ranges::copy(restLocal_, joints.begin());
    }
    const float unitsPerMetre = 1 / modelToBoid_.linear().col(0).norm();
    for (std::size_t index = 0; index < targets_.size(); ++index)
        applyChannel(joints[targets_[index]], cycling_.channels[index], values_[boid * targets_.size() + index],
                     unitsPerMetre);
}

void FlockBodies::pose(int boid, std::span<Transform> joints) const {
    localPose(boid, joints);
    for (std::size_t joint = 0; joint < joints.size(); ++joint)
        if (const int parent = model_->skeleton.joints[joint].parent; parent >= 0)
            joints[joint] = joints[parent] * joints[joint];
}

Impostor FlockBodies::impostorOf(const Transform& toScene) const {
    const Vec3f length = toScene.linear() * modelToBoid_.linear().row(walks() ? 1 : 0).transpose() *
                         (static_cast<float>(now_.size) / modelToBoid_.linear().col(0).squaredNorm());
    return {toScene.translation() + (walks() ? 0.45F : 0) * length, length};
}

void FlockBodies::addTo(Frame& frame, bool batches, bool nodes) const {
    const std::size_t jointCount = restLocal_.size();
    std::vector<Transform> unbind;
    std::ranges::transform(model_->rest(), std::back_inserter(unbind),
                           [](const Affine& rest) { return Transform(rest.inverse().affine().cast<float>()); });
    std::vector<Batch> parts;
    for (const auto& [joint, mesh] : model_->parts)
        parts.push_back({mesh, DrawPass::Solid, std::vector<Instance>(keys_.size()),
                         std::vector<PackedTransform>(joint == ModelPart::skinned ? keys_.size() * jointCount : 0)});
    std::vector<Impostor> impostors(keys_.size());
    std::vector<FrameNode> named(nodes ? keys_.size() * jointCount : 0);

    const auto place = [&](int boid, std::span<Transform> joints) {
        pose(boid, joints);
        const Transform toScene = modelToScene(boid);
        const Eigen::Vector4f colour = withOpacity(colourOf(boid), 1);
        impostors[boid] = impostorOf(toScene);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const int carrier = model_->parts[part].joint;
            parts[part].instances[boid] = {
                (carrier == ModelPart::skinned ? toScene : toScene * joints[carrier]).matrix(),
                colour,
                {object_->id, boid}};
            for (std::size_t joint = 0; carrier == ModelPart::skinned && joint < jointCount; ++joint)
                parts[part].skin[boid * jointCount + joint] = (joints[joint] * unbind[joint]).matrix();
        }
        for (std::size_t joint = 0; nodes && joint < jointCount; ++joint)
            named[boid * jointCount + joint] = {{object_->id, boid},
                                                model_->skeleton.joints[joint].name,
                                                Affine((toScene * joints[joint]).cast<double>())};
    };
    forEachRange(keys_.size(), [&](std::size_t first, std::size_t end) {
        std::vector<Transform> joints(jointCount);
        for (std::size_t boid = first; boid < end; ++boid)
            place(static_cast<int>(boid), joints);
    });

    std::ranges::move(named, std::back_inserter(frame.nodes));
    const SharedArray<Impostor> shared = std::move(impostors);
    for (std::size_t part = 0; batches && !keys_.empty() && part < parts.size(); ++part)
        frame.batches.emplace_back(std::move(parts[part])).impostors = shared;
}

} // namespace marey
