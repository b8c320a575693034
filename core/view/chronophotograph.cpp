#include "core/view/chronophotograph.h"

namespace marey {

namespace {

/// Tells whether what a node owns is part of the subjects.
std::function<bool(NodeRef)> subjectTest(const Scene& scene, std::span<const NodeRef> subjects) {
    return [&scene, subjects](NodeRef owner) {
        return owner && std::ranges::any_of(subjects, [&](NodeRef subject) {
                   return subject.node == objectNode ? scene.isWithin(owner.object, subject.object) : owner == subject;
               });
    };
}

Frame subjectsAt(const Evaluator& then, std::span<const NodeRef> subjects, Look usualLook) {
    const std::function<bool(NodeRef)> isSubject = subjectTest(then.scene(), subjects);
    Frame all;
    for (const Shared<Object>& object : then.scene().objects) {
        if (!isSubject({object->id}) && std::ranges::count(subjects, object->id, &NodeRef::object) == 0)
            continue;
        Frame own = evaluate(then, {.usualLook = usualLook, .only = object->id});
        for (Batch& batch : own.batches)
            batch = batch.filtered(isSubject);
        all.addBatches(own, DrawPass::Solid);
    }
    return all;
}

} // namespace

std::vector<double> momentsOf(const SceneSettings& settings, FrameRange frames, int every) {
    constexpr int mostMoments = 500;
    checkRange(frames, settings.frames);
    std::vector<double> times;
    for (int frame = frames.first; frame <= frames.last; frame += every)
        times.push_back(settings.timeOf(frame));
    if (countOf(times) > mostMoments)
        throw Error(Tr::tr("That makes %1 moments, and a chronophotograph holds at most %2. Take fewer frames, or "
                           "leave more between them.")
                        .arg(times.size())
                        .arg(mostMoments));
    return times;
}

std::vector<NodeRef> subjectsAmong(const Scene& scene, std::span<const NodeRef> chosen) {
    std::vector<NodeRef> subjects;
    for (const NodeRef node : chosen) {
        const Object& object = scene.at(node.object);
        if (isSwarm(object))
            subjects.push_back(node);
        else if (isCharacter(object) || object.as<Prop>() || object.as<Group>())
            subjects.push_back({node.object});
    }
    if (chosen.empty())
        for (const ObjectId id : scene.characters().empty() ? scene.swarms() : scene.characters())
            subjects.push_back({id});
    if (subjects.empty())
        throw Error(Tr::tr("A chronophotograph needs a character, a swarm, a boid, a prop or a group to show."));
    return subjects;
}

void addMoments(Frame& frame, const Evaluator& now, const Chronophotograph& plan, Look usualLook, double threshold) {
    const std::function<bool(NodeRef)> isOther = std::not_fn(subjectTest(now.scene(), plan.subjects));
    for (Batch& batch : frame.batches)
        batch = batch.filtered(isOther);
    std::erase_if(frame.batches, [](const Batch& batch) { return batch.instances.empty(); });
    const int last = countOf(plan.times) - 1;
    for (int moment = 0; moment <= last; ++moment)
        if (1 - plan.fade * (last - moment) / std::max(last, 1) > threshold)
            frame.addBatches(subjectsAt(now.at(plan.times[moment]), plan.subjects, usualLook), DrawPass::Solid);
}

Orbit sideView(const Evaluator& now, const Chronophotograph& plan, double aspect) {
    std::vector<Box> boxes;
    Box all;
    for (const double time : plan.times)
        if (const Box box = subjectsAt(now.at(time), plan.subjects, Look::Body).bounds(); !box.isEmpty())
            all.extend(boxes.emplace_back(box));
    if (boxes.empty())
        return {};
    // It goes from left to right.
    const Vec3 way = boxes.back().center() - boxes.front().center();
    Orbit orbit{all.center(), std::hypot(way.x(), way.z()) < 0.2 ? 20 : toDegrees(std::atan2(-way.z(), way.x())), 8, 0};
    const Viewpoint eye = orbit.viewpoint();
    const Vec2 slopes = 0.9 * Projection(eye, {1000 * aspect, 1000}).halfExtent();
    for (const Box& box : boxes) {
        for (int corner = 0; corner < 8; ++corner) {
            const Vec3 seen =
                eye.rotation.conjugate() * (box.corner(static_cast<Box::CornerType>(corner)) - orbit.target);
            orbit.distance =
                std::max(orbit.distance, seen.z() + seen.head<2>().cwiseAbs().cwiseQuotient(slopes).maxCoeff());
        }
    }
    return orbit;
}

} // namespace marey
