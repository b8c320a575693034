#include "core/io/shot/sampled_source.h"

#include "core/math/colour.h"

namespace marey {

namespace {

KeyValue keyValueOf(const Vec3& vector) {
    return Eigen::Array4d(vector.x(), vector.y(), vector.z(), 0).cast<float>();
}

/// Keys that are closer than frames get a little closer still, so that every frame has one.
double rateOnFrames(double keyRate, double frameRate) {
    return keyRate < frameRate ? keyRate : frameRate * std::ceil(keyRate / frameRate - 1e-9);
}

} // namespace

KeyClock::KeyClock(TimeSpan span, double keysPerSecond)
    : rate(keysPerSecond), first(std::floor(span.start * rate + 1e-6)),
      count(std::max(roundToInt(std::ceil((span.end - timeTolerance) * rate) - first), 0) + 1) {}

std::array<KeyValue, 3> NodeKeys::valuesOf(const JointPose& pose) {
    return {keyValueOf(pose.translation), pose.rotation.coeffs().normalized().cast<float>(), keyValueOf(pose.scale)};
}

NodeSlots::NodeSlots(const ExportSource& source)
    : skeleton(&source.model()->skeleton), joints(skeleton->size()),
      hasSize(source.hasOwnSize() && !source.carriers.empty()) {}

int NodeSlots::parentOf(int slot) const {
    if (slot > joints)
        return 0;
    const int above = skeleton->joints[slot - 1].parent;
    return above < 0 ? model() : ofJoint(above);
}

void warnOfDepthOfField(const ExportSource& source, Warnings& warnings) {
    const Object& object = source.object();
    if (source.films() && (cameraOf(object).fStop > 0 || object.tracks.contains({objectNode, "f_stop"})))
        warnings << Tr::tr("The depth of field of “%1” was left out. USD can hold it.").arg(object.name);
}

std::pair<int, int> placeOfCarrier(const ExportSource& source, int node) {
    if (source.listsNodes())
        return {source.itemOf(node).value_or(0), 0};
    return {0, NodeSlots::ofJoint(node)};
}

SampledSource::SampledSource(const Footage& footage, std::span<const ExportSource> sources, int index,
                             const TreeRules& rules, const Progress& progress)
    : source_(&sources[index]), parent_(source_->parent ? &sources[source_->parentSource] : nullptr), rules_(rules),
      slots_(*source_), styles_{{{3, 2e-6 / footage.metresPerUnit}, {4, 2e-6}, {3, 1e-6}}},
      clocks_(slots_.count(), {footage.span(), footage.rate}), nodes_(source_->items().size() * slots_.count()),
      shown_(source_->items().size()) {
    std::set<double> rates{footage.rate};
    for (int joint = 0; rules.keepsKeyRates && joint < slots_.joints; ++joint)
        if (const double rate = source_->keyRates()[joint]; rate > 0)
            clocks_[NodeSlots::ofJoint(joint)] = {footage.span(),
                                                  *rates.insert(rateOnFrames(rate, footage.rate)).first};
    const double share = 1.0 / countOf(rates);
    double done = 0;
    for (const double rate : rates) {
        sample({footage.span(), rate}, progress.part(done, done + share));
        done += share;
    }
}

void SampledSource::sample(const KeyClock& clock, const Progress& progress) {
    const bool placesItems = clock.rate == clocks_[0].rate;
    for (int step = 0; step < clock.count; ++step) {
        progress.report(step, clock.count);
        const double time = clock.timeOf(step);
        const Affine toParent =
            placesItems && parent_
                ? rules_.space.placed(*parent_, parent_->carrierAt(source_->parent.node, time)).inverse()
                : Affine::Identity();
        source_->poseAt(time, [&](int item, const ExportPose& pose) {
            if (placesItems)
                addItem(item, step, pose, toParent);
            for (int joint = 0; joint < slots_.joints; ++joint)
                if (const int slot = NodeSlots::ofJoint(joint); clocks_[slot].rate == clock.rate)
                    addNode(item, slot, step, convertedPose(pose.joints[joint], rules_.space.conversion));
        });
    }
}

void SampledSource::addItem(int item, int step, const ExportPose& pose, const Affine& toParent) {
    if (item == 0 && step == 0)
        firstPose_ = pose;
    addValues(step, pose);
    if (slots_.hasSize)
        addNode(item, slots_.model(), step, decomposed(rules_.space.conversion.objectTransform(pose.model)));
    JointPose local =
        decomposed(toParent * rules_.space.placed(*source_, slots_.hasSize ? pose.world : pose.world * pose.model));
    shown_[item].add(step, clocks_[0].count, {pose.visible ? 1.0F : 0, 0, 0, 0}, shownStyle);
    if (!pose.visible && !source_->model()->empty() && (rules_.shrinksHidden || source_->listsNodes()))
        local.scale.setZero();
    addNode(item, 0, step, local);
}

void SampledSource::addNode(int item, int slot, int step, const JointPose& pose) {
    const std::array<KeyValue, 3> values = NodeKeys::valuesOf(pose);
    for (std::size_t part = 0; part < values.size(); ++part)
        node(item, slot).parts[part].add(step, clocks_[slot].count, values[part], styles_[part]);
}

void SampledSource::addValues(int step, const ExportPose& pose) {
    const auto add = [&](KeyedValue key, const Vec3& value) {
        values_[key].add(step, clocks_[0].count, keyValueOf(value), styleOf(key));
    };
    if (pose.camera)
        add(KeyedValue::FieldOfView, {pose.verticalFov(), 0, 0});
    if (!pose.light)
        return;
    add(KeyedValue::Colour, toLinear(pose.light->colour));
    add(KeyedValue::Intensity, {pose.light->intensity, 0, 0});
    if (pose.light->type == LightType::Spot) {
        add(KeyedValue::InnerCone, {pose.light->innerCone, 0, 0});
        add(KeyedValue::OuterCone, {pose.light->outerCone, 0, 0});
    }
}

} // namespace marey
