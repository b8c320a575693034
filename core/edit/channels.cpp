#include "core/edit/channels.h"

#include "core/edit/edits.h"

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
    if (chosen == start.items.end())
        return start;
    return {editTrack(start.scene, curve.address,
                      [&](const Track& track) {
                          return offsetKeys(track, chosen->second, Vec3::Unit(curve.channel) * amount / curve.scale);
                      }),
            start.items};
}

LaneEdit addCurveKey(const Scene& scene, const CurveChannel& curve, double time, double value) {
    return editKeys(scene, {{curve.address, {}}}, [&](const TrackView& view, const KeyIndices& /*none*/) {
        const double local = view.clock.snap(time);
        Vec3 numbers = valueAt(*view.track, local);
        numbers[curve.channel] = value / curve.scale;
        Track track = setKey(*view.track, local, numbers);
        const int key = track.firstKeyFrom(local);
        return EditedTrack{std::move(track), {key}};
    });
}

Scene setCurveSlope(const Scene& scene, const CurveChannel& curve, int key, bool leaving, double slope, bool broken) {
    return editTrack(scene, curve.address, [&](const Track& track) {
        const Slopes present = slopesAt(track, key);
        Handle handle{HandleMode::Aligned, slope / curve.scale, slope / curve.scale};
        if (broken || track.handle(key, curve.channel).mode == HandleMode::Broken) {
            handle.mode = HandleMode::Broken;
            (leaving ? handle.in : handle.out) = (leaving ? present.in : present.out)[curve.channel];
        }
        return setHandle(track, key, curve.channel, handle);
    });
}

Scene restyleTracks(const Scene& scene, const LaneSelection& keys,
                    const std::function<Track(const Track&, const KeyIndices&)>& restyle) {
    return editKeys(scene, keys,
                    [&](const TrackView& view, const KeyIndices& chosen) {
                        const bool fixed = isStepped(scene.at(view.address.object), view.address.track);
                        return EditedTrack{fixed ? *view.track : restyle(*view.track, chosen), {}};
                    })
        .scene;
}

} // namespace marey
