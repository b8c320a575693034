#include "core/evaluate/bodies.h"

#include "core/keys/key_edits.h"
#include "core/math/splines.h"
#include "core/swarm/body/footwork.h"
#include "core/swarm/flight/parallel.h"
#include "core/swarm/flight/random.h"

namespace marey {

namespace {

/// Seconds to either side over which turn rate and climb are measured.
constexpr double driverReach = 0.1;
/// In heights above its feet.
constexpr float walkerMiddle = 0.45F;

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

bool isWing(const QString& part) {
    return part.endsWith("_wing") || part.endsWith("_hand");
}

/// Our own birds fold their wings once they have landed, unless a channel says what those do then.
std::vector<MotionChannel> channelsOf(const Object& swarm) {
    const auto& data = std::get<Swarm>(swarm.data);
    std::vector<MotionChannel> channels = data.motion;
    const auto foldsWing = [](const MotionChannel& channel) {
        return isWing(channel.part) && channel.plays == MotionTime::Landed;
    };
    if ((data.model != Creature::Bird && data.model != Creature::Pigeon) || !mayLand(swarm) ||
        std::ranges::any_of(channels, foldsWing))
        return channels;
    for (MotionChannel& channel : channels)
        channel.plays = isWing(channel.part) ? MotionTime::Flying : channel.plays;
    for (const char* part : {"left_wing", "right_wing"})
        for (const auto& [kind, axes, value] :
             {std::tuple{MotionKind::Rotate, MotionAxes::X, -70.0}, {MotionKind::Scale, MotionAxes::Z, 0.17}})
            channels.push_back({.part = part,
                                .kind = kind,
                                .axes = axes,
                                .minimum = Vec3::Constant(value),
                                .maximum = Vec3::Constant(value),
                                .duration = Vec3::Zero(),
                                .plays = MotionTime::Landed});
    return channels;
}

} // namespace

Vec3 placeToLookAt(const Evaluator& now, NodeRef node) {
    const Object& object = now.scene().at(node.object);
    if (isCharacter(object) && node.node == objectNode)
        node.node = Rig::of(figureOf(takeOf(object)))->anatomy().head;
    return isCamera(object) ? now.positionOf(node) : Vec3(now.targetOf(node).translation());
}

double focusDistanceOf(const Evaluator& now, ObjectId camera) {
    const auto data = now.dataOf<Camera>(now.scene().at(camera));
    const Viewpoint eye = now.viewpointOf(camera);
    return data.focus ? eye.forward().dot(placeToLookAt(now, data.focus) - eye.position) : data.focusDistance;
}

int castSizeOf(const Caches& caches, ObjectId swarm) {
    return caches.find(swarm) ? std::max(countOf(caches.find(swarm)->troupe->cast), 1) : 1;
}

Shared<Model> boidModel(const Caches& caches, const Object& swarm, int member) {
    const auto& data = std::get<Swarm>(swarm.data);
    if (const SwarmCache* cache = caches.find(swarm.id); data.model == Creature::Walker)
        return cache && member < countOf(cache->troupe->cast) ? cache->troupe->cast[member]->body : Shared<Model>();
    if (member > 0)
        return {};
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
    data.lookAt = {};
    data.boids.clear();
    data.sizeVariation = 0;
    data.flight.boundsStrength = 0;
    const auto poseAt = [&](double seconds) {
        return std::vector{
            BoidKey{.position = Vec3(seconds * speed, data.flight.planar ? 0 : data.size, 0).cast<float>(),
                    .speed = static_cast<float>(speed)}};
    };
    const Flight straight{std::vector{0.0, 60.0}, {poseAt(0), poseAt(60)}};
    const SwarmCache cache{Bake{.flight = straight, .complete = true},
                           caches.find(swarm) ? caches.find(swarm)->troupe : Shared<Troupe>()};
    return {{scene.settings, {std::move(lone)}}, {{{swarm, cache}}}};
}

FlockBodies::FlockBodies(const Evaluator& now, const Object& swarm, bool keyed, int member)
    : cache_(now.caches().find(swarm.id)), object_(&swarm), time_(now.time()), now_(now.dataOf<Swarm>(swarm)),
      flight_(now.flightOf(swarm.id)), model_(boidModel(now.caches(), swarm, member)), member_(member) {
    if (model_->empty())
        return;
    fitModel();
    flock_ = now.flockOf(swarm.id);
    if (!flock_)
        return;
    keys_.resize(flock_->size());
    for (int boid = 0; boid < countOf(keys_); ++boid) {
        keys_[boid] = (*flock_)[boid];
        if (!walks() || cycling_.troupe->memberOf(boid) == member)
            boids_.push_back(boid);
    }
    for (const BoidEdit& edit : now_.boids)
        edits_.emplace(edit.boid, edit);
    if (walks() && now_.lookAt)
        lookedAt_ = placeToLookAt(now, now_.lookAt);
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
        cycling_.troupe = cache_->troupe;
        fit = Eigen::Scaling(1 / cycling_.troupe->cast[member_]->height);
    } else if (fixed.model == Creature::Imported) {
        const double length = std::max({turned.sizes().x(), 1e-3 * turned.sizes().maxCoeff(), 1e-12});
        fit =
            Eigen::Scaling(1 / length) * Eigen::Translation3d(0, fixed.flight.planar ? -turned.min().y() : 0, 0) * fit;
    }
    modelToBoid_ = Transform((now_.size * fit.affine()).cast<float>());

    if (mayLand(*object_))
        legroom_ = static_cast<float>(std::max(-now_.size * model_->bounds().transformed(fit).min().y(), 0.0));
    const Box fitted = model_->bounds().transformed(fit).translated(Vec3(0, walks() ? -walkerMiddle : 0, 0));
    reach_ = static_cast<float>(1.2 * fitted.min().cwiseAbs().cwiseMax(fitted.max().cwiseAbs()).norm());
    for (const MotionChannel& channel : channelsOf(*object_)) {
        addChannel(channel, fit);
        const auto most =
            static_cast<float>(channel.minimum.cwiseAbs().cwiseMax(channel.maximum.cwiseAbs()).maxCoeff());
        reach_ += channel.kind == MotionKind::Translate ? 2 * most / static_cast<float>(now_.size) : 0;
        reach_ *= channel.kind == MotionKind::Scale ? std::max(most, 1.0F) : 1;
    }
    std::ranges::transform(PoseSampler(model_->skeleton, {}).poseAt(0), std::back_inserter(restLocal_), packed);
}

void FlockBodies::addChannel(const MotionChannel& channel, const Affine& fit) {
    // The members of a cast share their phases, so each has every channel, and measures no wheels.
    const std::optional<int> joint = model_->skeleton.find(channel.part);
    const bool isShared = walks() && cycling_.troupe->cast.size() > 1;
    if (!joint && !isShared)
        return;
    const Vec3 hub = isShared ? Vec3::UnitY() : Vec3(fit * model_->rest()[joint.value_or(0)].translation());
    cycling_.channels.push_back(channel);
    cycling_.wheels.emplace_back(std::max(hub.y() - (isShared ? 0 : model_->bounds().transformed(fit).min().y()), 1e-3),
                                 hub.z());
    targets_.push_back(joint.value_or(-1));
    states_.push_back(channel.state.isEmpty()
                          ? -1
                          : directionsOf(*object_).findState(channel.state).value_or(BoidStatus::mostStates));
}

bool FlockBodies::isShown(int boid) const {
    return flock_ && flock_->status(boid).isPresent() && (!edits_.contains(boid) || !edits_.at(boid).hidden);
}

void FlockBodies::colourByState() {
    std::ranges::transform(directionsOf(*object_).states, std::back_inserter(stateColours_), &BoidState::colour);
}

double FlockBodies::landedShare(int boid, double time) const {
    // Wings open just before a bird leaves the ground.
    return flight_.statuses.empty()
               ? 0
               : easeInOut(flight_.shareOf(boid, {time - 0.08, time + 0.17}, &BoidStatus::isLanded));
}

double FlockBodies::shareOf(int channel, int boid, double time) const {
    const MotionTime plays = cycling_.channels[channel].plays;
    const double byPhase = plays == MotionTime::Always   ? 1
                           : plays == MotionTime::Landed ? landedShare(boid, time)
                                                         : 1 - landedShare(boid, time);
    const int state = states_[channel];
    return state < 0
               ? byPhase
               : byPhase *
                     easeInOut(flight_.shareOf(
                         boid, {time - 0.3, time}, [state](BoidStatus status) { return status.state() == state; }));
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
            for (int index = 0; index < static_cast<int>(count); ++index) {
                const MotionChannel& channel = cycling_.channels[index];
                const double value = channel.valueAt(phases[boid * cycling_.width() + index], travel, cycling_.states);
                values[boid * count + index] = static_cast<float>(std::lerp(
                    channel.kind == MotionKind::Scale ? 1 : 0, value, shareOf(index, static_cast<int>(boid), time)));
            }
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
    const auto size = static_cast<float>(cycling_.sizeOf(boid));
    placed.matrix() << keys_[boid].rotation() * size, keys_[boid].position;
    // It stands on the ground, and not in it.
    if (const float height = keys_[boid].position.y() - static_cast<float>(now_.flight.groundLevel);
        legroom_ > 0 && !flight_.statuses.empty())
        placed.translation().y() +=
            size * legroom_ * std::clamp(1 - std::abs(height) / (4 * size * legroom_), 0.0F, 1.0F);
    return placed * modelToBoid_;
}

bool FlockBodies::isMannequin() const {
    return walks() && !cycling_.troupe->cast[member_]->isWorn;
}

Vec3 FlockBodies::colourOf(int boid) const {
    if (flock_ && flock_->status(boid).state() < countOf(stateColours_))
        return stateColours_[flock_->status(boid).state()];
    if (edits_.contains(boid) && edits_.at(boid).recoloured)
        return edits_.at(boid).colour;
    // Slightly different shades tell neighbours apart.
    const Vec3 own = 0.62 * Vec3::Ones() + 0.36 * randomVector(cycling_.seed, boid, 0xC010'0000).cast<double>();
    // A skin is only tinted, or faces would turn green.
    const double share = now_.colourVariation * (walks() && !isMannequin() ? 0.3 : 1);
    return (now_.colour + share * (own - now_.colour)) * (1 - 0.03 * (boid % 7));
}

Pose FlockBodies::walkerPose(int boid) const {
    const double stride = phases_[(boid + 1) * cycling_.width() - 1];
    if (cycling_.troupe->plantsFeet && flock_)
        return Footwork(flight_, cycling_, boid, time_, stride, Affine(modelToScene(boid).cast<double>()),
                        flock_->nudgeOf(boid).cast<double>())
            .pose(keys_[boid].speed, lookedAt_);
    const Gaits& gaits = *cycling_.troupe->cast[member_];
    const Vec3 weights = gaits.weightsAt(keys_[boid].speed * gaits.height / (now_.size * cycling_.sizeOf(boid)));
    const double rest = time_ / gaits.idle.seconds + cycling_.headStartOf(boid);
    Pose pose(restLocal_.size());
    for (int joint = 0; joint < countOf(pose); ++joint)
        pose[joint] = gaits.jointAt(joint, weights, stride, rest);
    return pose;
}

void FlockBodies::localPose(int boid, std::span<Transform> joints) const {
    if (walks()) {
        std::ranges::transform(walkerPose(boid), joints.begin(), packed);
    } else {
        std::ranges::copy(restLocal_, joints.begin());
    }
    const float unitsPerMetre = 1 / modelToBoid_.linear().col(0).norm();
    for (std::size_t index = 0; index < targets_.size(); ++index)
        if (targets_[index] >= 0)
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
    return {toScene.translation() + (walks() ? walkerMiddle : 0) * length, length, reach_ * length.norm()};
}

void FlockBodies::addTo(Frame& frame, bool batches, bool nodes, const Sight* sight) const {
    std::vector<int> shown;
    std::ranges::copy_if(boids_, std::back_inserter(shown), [&](int boid) {
        return isShown(boid) && (!sight || sight->heeds(impostorOf(modelToScene(boid)).bounds()));
    });
    const std::size_t jointCount = restLocal_.size();
    std::vector<Transform> unbind;
    std::ranges::transform(model_->rest(), std::back_inserter(unbind),
                           [](const Affine& rest) { return Transform(rest.inverse().affine().cast<float>()); });
    std::vector<Batch> parts;
    for (const auto& [joint, mesh] : model_->parts)
        parts.push_back({mesh, DrawPass::Solid, std::vector<Instance>(shown.size()),
                         std::vector<PackedTransform>(joint == ModelPart::skinned ? shown.size() * jointCount : 0)});
    std::vector<Impostor> impostors(shown.size());
    std::vector<FrameNode> named(nodes ? shown.size() * jointCount : 0);

    const auto place = [&](std::size_t slot, std::span<Transform> joints) {
        const int boid = shown[slot];
        pose(boid, joints);
        const Transform toScene = modelToScene(boid);
        const Vec3 colour = colourOf(boid);
        impostors[slot] = impostorOf(toScene);
        for (std::size_t part = 0; part < parts.size(); ++part) {
            const int carrier = model_->parts[part].joint;
            parts[part].instances[slot] = {
                (carrier == ModelPart::skinned ? toScene : toScene * joints[carrier]).matrix(),
                withOpacity(parts[part].mesh->tintOf(colour), 1),
                {object_->id, boid}};
            for (std::size_t joint = 0; carrier == ModelPart::skinned && joint < jointCount; ++joint)
                parts[part].skin[slot * jointCount + joint] = (joints[joint] * unbind[joint]).matrix();
        }
        for (std::size_t joint = 0; nodes && joint < jointCount; ++joint)
            named[slot * jointCount + joint] = {{object_->id, boid},
                                                model_->skeleton.joints[joint].name,
                                                Affine((toScene * joints[joint]).cast<double>())};
    };
    forEachRange(shown.size(), walks() ? 8 : 256, [&](std::size_t first, std::size_t end) {
        std::vector<Transform> joints(jointCount);
        for (std::size_t slot = first; slot < end; ++slot)
            place(slot, joints);
    });

    std::ranges::move(named, std::back_inserter(frame.nodes));
    const SharedArray<Impostor> shared = std::move(impostors);
    for (std::size_t part = 0; batches && !shown.empty() && part < parts.size(); ++part) {
        parts[part].impostors = shared;
        // A small flock can afford its true shapes for longer.
        parts[part].impostorPixels = std::clamp(static_cast<float>(keys_.size()) / 400, 2.0F, 9.0F);
        frame.batches.push_back(std::move(parts[part]));
    }
}

} // namespace marey
