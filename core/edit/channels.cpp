#include "core/edit/channels.h"

#include "core/edit/edits.h"
#include "core/edit/values.h"
#include "core/keys/key_styles.h"

#include <set>

namespace marey {

namespace {

CurveChannel curveFor(const Object& object, const TrackId& id, const ParamSpec& spec, int channel) {
    CurveChannel curve{
        .address = {object.id, id}, .channel = channel, .label = translated(spec.label), .unit = translated(spec.unit)};
    if (spec.width() == 3) {
        curve.axis = channel;
        curve.label += QString(' ') + (spec.type == ParamType::Colour ? "RGB" : "XYZ")[channel];
    }
    if (const std::optional<double> unit = takeUnitOf(object, curve.address.track)) {
        curve.unit = "m";
        curve.scale = *unit;
    }
    return curve;
}

/// Of a character's joints, those of its active layer; and with the character itself, that layer's weight.
void addChannels(std::vector<CurveChannel>& channels, const Object& object, int node, bool named) {
    const Layer* layer = isCharacter(object) ? characterOf(object).findLayer(characterOf(object).activeLayer) : nullptr;
    const auto addOf = [&](LayerId id, const QString& prefix) {
        for (const ParamSpec& spec : specsOf(object, TrackId{node, {}, id})) {
            const Track* track = findTrack(object.tracks, {node, spec.key, id});
            for (int channel = 0; track && !spec.isStepped() && channel < track->width; ++channel)
                if (track->hasChannel(channel))
                    channels.emplace_back(curveFor(object, {node, spec.key, id}, spec, channel)).label.prepend(prefix);
        }
    };
    const QString name = named ? nodeName(object, node) + ": " : QString();
    if (!layer || node == objectNode)
        addOf(LayerId::Base, name);
    if (layer)
        addOf(layer->id, layer->name + ": " + (node == objectNode ? QString() : name));
}

/// The root; on a layer, the first few joints that it moves.
std::set<int> jointsShownFor(const Object& character) {
    std::set<int> joints;
    for (const auto& [id, track] : character.tracks)
        if (id.layer != LayerId::Base && id.layer == characterOf(character).activeLayer && id.node != objectNode &&
            joints.size() < 3 && std::ranges::any_of(*track.values, [](double value) { return value != 0; }))
            joints.insert(id.node);
    return joints.empty() ? std::set{0} : joints;
}

Scene editTrack(const Scene& scene, const LaneAddress& address, const std::function<Track(const Track&)>& edit) {
    return editObject(scene, address.object, [&](Object& object) {
        if (const auto found = object.tracks.find(address.track); found != object.tracks.end())
            found->second = edit(found->second);
    });
}

} // namespace

std::vector<CurveChannel> channelsOf(const Scene& scene, std::span<const NodeRef> nodes) {
    std::set<NodeRef> shown(nodes.begin(), nodes.end());
    for (const NodeRef node : nodes)
        if (const Object& object = scene.at(node.object); node.node == objectNode && isCharacter(object))
            for (const int joint : jointsShownFor(object))
                shown.insert({node.object, joint});
    std::vector<CurveChannel> channels;
    for (const NodeRef node : shown)
        addChannels(channels, scene.at(node.object), node.node, shown.size() > 1);
    return channels;
}

LaneEdit raiseKeys(const LaneEdit& start, const CurveChannel& curve, double amount) {
    const auto chosen = start.items.find(curve.address);
    if (chosen == start.items.end() || !chosen->second.channels()[curve.channel])
        return start;
    return {editTrack(start.scene, curve.address,
                      [&](const Track& track) {
                          return offsetKeys(track, chosen->second, Vec3::Unit(curve.channel) * amount / curve.scale);
                      }),
            start.items};
}

LaneEdit scaleCurveKeys(const LaneEdit& start, const CurveChannel& curve, double pivot, double factor) {
    const auto chosen = start.items.find(curve.address);
    if (chosen == start.items.end() || !chosen->second.channels()[curve.channel])
        return start;
    const auto scaled = [&](const Track& track) {
        return scaleKeyValues(track, chosen->second, curve.channel, pivot / curve.scale, factor);
    };
    return {editTrack(start.scene, curve.address, scaled), start.items};
}

LaneEdit scaleValues(const LaneEdit& start, double factor) {
    const auto scaled = [&](Track track, const ChosenKeys& keys) {
        for (int channel = 0; channel < track.width; ++channel) {
            Eigen::AlignedBox1d range;
            for (const int key : keys.on(AxisSet().set(channel)))
                if (track.hasKey(key, channel))
                    range.extend(Eigen::Matrix<double, 1, 1>(track.value(key)[channel]));
            if (!range.isEmpty())
                track = scaleKeyValues(track, keys, channel, range.center()[0], factor);
        }
        return track;
    };
    return {factor == 1 ? start.scene : restyleTracks(start.scene, start.items, scaled), start.items};
}

LaneEdit addCurveKey(const Scene& scene, const CurveChannel& curve, double time, double value) {
    return editKeys(scene, {{curve.address, {}}}, [&](const TrackView& view, const ChosenKeys& /*none*/) {
        const double local = view.clock.snap(time);
        Vec3 numbers = valueAt(*view.track, local);
        numbers[curve.channel] = value / curve.scale;
        Track track = setKey(*view.track, local, numbers, curve.axes());
        const int key = track.firstKeyFrom(local);
        return EditedTrack{std::move(track), {KeyIndices{key}, curve.axes()}};
    });
}

Scene keyChannel(const Scene& scene, const Evaluator& posed, NodeRef node, const QString& key, int channel) {
    Vec3 value = valuesAt({scene, posed.time(), posed.caches()}, node)[key].toVector();
    value[channel] = valuesAt(posed, node)[key].toVector()[channel];
    const Object& before = scene.at(node.object);
    // A joint's key may go into a layer, with eases beside it, so it is found by what changed.
    return editObject(keyValue(scene, node, key, value, posed.time()), node.object, [&](Object& object) {
        for (auto& [id, track] : object.tracks) {
            const Track* old = findTrack(before.tracks, id);
            if (old && *old == track)
                continue;
            const auto ownKeys = [&](const Track& some) {
                return ChosenKeys::run(0, some.size(), AxisSet().set(channel));
            };
            const Track keys = pickKeys(track, ownKeys(track));
            track = old ? mergeKeys(eraseKeys(*old, ownKeys(*old)), keys).track : keys;
        }
    });
}

std::optional<Vec2> curveHandle(const Track& track, const CurveChannel& curve, int key, bool leaving) {
    const int neighbour = track.neighbour(key, curve.channel, leaving ? 1 : -1);
    if (neighbour < 0 || !track.hasKey(key, curve.channel) ||
        track.interpolationAfter(std::min(key, neighbour), curve.channel) != Interpolation::Bezier)
        return std::nullopt;
    const Handle handle = track.handle(key, curve.channel);
    const Slopes slopes = slopesAt(track, key);
    return (track.time(neighbour) - track.time(key)) * (leaving ? handle.outReach : handle.inReach) *
           Vec2(1, (leaving ? slopes.out : slopes.in)[curve.channel] * curve.scale);
}

Scene setCurveHandle(const Scene& scene, const CurveChannel& curve, int key, bool leaving, const Vec2& end,
                     bool broken) {
    return editTrack(scene, curve.address, [&](const Track& track) {
        const int neighbour = track.neighbour(key, curve.channel, leaving ? 1 : -1);
        if (neighbour < 0)
            return track;
        const double gap = track.time(neighbour) - track.time(key);
        const double reach = std::max(end.x() / gap, Handle::leastReach);
        const Slopes present = slopesAt(track, key);
        Handle handle = track.handle(key, curve.channel);
        handle.mode = broken || handle.mode == HandleMode::Broken ? HandleMode::Broken : HandleMode::Aligned;
        handle.in = handle.out = end.y() / curve.scale / (reach * gap);
        (leaving ? handle.outReach : handle.inReach) = reach;
        if (handle.mode == HandleMode::Broken)
            (leaving ? handle.in : handle.out) = (leaving ? present.in : present.out)[curve.channel];
        return setHandle(track, key, curve.channel, handle);
    });
}

Scene restyleTracks(const Scene& scene, const LaneSelection& keys,
                    const std::function<Track(const Track&, const ChosenKeys&)>& restyle) {
    return editKeys(scene, keys,
                    [&](const TrackView& view, const ChosenKeys& chosen) {
                        const bool fixed = isStepped(scene.at(view.address.object), view.address.track);
                        return EditedTrack{fixed ? *view.track : restyle(*view.track, chosen), {}};
                    })
        .scene;
}

Scene setInterpolation(const Scene& scene, ObjectId object, const TrackId& id, double time, Interpolation method) {
    const std::optional<TrackView> view = findTrack(scene, {object, id});
    const std::optional<int> key = view ? view->track->keyAt(view->clock.snap(time)) : std::nullopt;
    if (!key)
        throw Error(Tr::tr("“%1” has no key on frame %2.").arg(id.key).arg(scene.settings.frameAt(time)));
    if (isStepped(scene.at(object), id) && method != Interpolation::Step)
        throw Error(Tr::tr("“%1” is a flag or a choice, which can only step.").arg(id.key));
    return editTrack(scene, {object, id}, [&](const Track& track) { return withInterpolation(track, {*key}, method); });
}

Scene extendTracks(const Scene& scene, const LaneSelection& keys, Extensions Track::* side, Extension extension) {
    bool any = false;
    const LaneEdit edit = editKeys(scene, keys, [&](const TrackView& view, const ChosenKeys& chosen) {
        Track track = *view.track;
        if (!view.address.track.isOfTake()) {
            track = withExtension(std::move(track), side, extension, chosen.empty() ? allAxes : chosen.channels());
            any = true;
        }
        return EditedTrack{std::move(track), {}};
    });
    if (!any)
        throw Error(Tr::tr("These keys are a take's. To go on after it, set the character's Afterwards row."));
    return edit.scene;
}

} // namespace marey
