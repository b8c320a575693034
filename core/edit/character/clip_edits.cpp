#include "core/edit/character/clip_edits.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cleanup/retarget.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/evaluate/played_take.h"

#include <QFileInfo>

namespace marey {

namespace {

/// Each base and layer that has strips.
std::vector<PartRef> rowsOfStrips(const Scene& scene) {
    std::vector<PartRef> rows;
    for (const ObjectId id : scene.characters()) {
        const Character& character = characterOf(scene.at(id));
        if (!character.strips->empty())
            rows.push_back({id});
        for (const Layer& layer : character.layers)
            if (!layer.strips->empty())
                rows.push_back({id, layer.id});
    }
    return rows;
}

bool isOwnTake(const Scene& scene, PartRef strip) {
    return strip.layer == LayerId::Base && characterOf(scene.at(strip.object)).strips->empty();
}

QString freeClipName(std::span<const Clip> clips, const QString& wanted) {
    QStringList taken;
    std::ranges::transform(clips, std::back_inserter(taken), &Clip::name);
    return uniqueName(wanted, taken, ' ');
}

/// The strip, playing the frames of a changed clip when it played them in the old one. A clip that was turned round
/// simply plays the other way.
Strip onChangedClip(Strip strip, const Shared<Take>& take, Retiming retiming) {
    if (retiming.scale < 0)
        retiming = {};
    if (strip.reversed)
        retiming.offset = take->duration() - retiming(strip.take->duration());
    strip.take = take;
    strip.offset = retiming(strip.offset);
    strip.pinTime = retiming(strip.pinTime);
    strip.speed *= retiming.scale;
    for (WarpPoint& point : strip.warp)
        point = {retiming(point.at), retiming(point.shows)};
    return strip;
}

/// That strip at the old one's speed, and within what is left of its clip.
Strip refittedStrip(const Strip& old, Strip strip) {
    if (strip.offset == old.offset && strip.speed == old.speed && strip.take->duration() == old.take->duration())
        return strip;
    strip = spedStrip(strip, old.speed);
    const double until = old.loopsAt(Looping::End) || old.end() < old.clipSpan().end - timeTolerance
                             ? strip.unwarpedAt(strip.end())
                             : limits::time;
    if (!strip.loopsAt(Looping::Start) && (strip.offset < 0 || strip.offset > strip.take->duration() - Strip::shortest))
        strip.offset = 0;
    strip.slip = strip.cut = 0;
    const double left = strip.clipSpan().end - strip.start;
    const double wanted = until > strip.offset + Strip::shortest ? (until - strip.offset) / strip.speed : left;
    strip.length = std::clamp(strip.loopsAt(Looping::End) ? strip.length : std::min(wanted, left), Strip::shortest,
                              Strip::longest);
    return strip;
}

} // namespace

std::vector<Clip> projectClips(const Scene& scene) {
    std::vector<Clip> clips = scene.clips;
    for (const ObjectId id : scene.characters()) {
        const Object& object = scene.at(id);
        if (!isOwnTake(scene, {id}) || takeSpan(object).value_or(TimeSpan{}).length() == 0)
            continue;
        if (const Shared<Take> take = takeOf(object); std::ranges::count(clips, take, &Clip::take) == 0)
            clips.push_back({freeClipName(clips, object.name), take});
    }
    return clips;
}

bool haveSameClips(const Scene& a, const Scene& b) {
    const auto playsAlike = [&](ObjectId id) {
        const Object& one = a.at(id);
        const Object& other = b.at(id);
        return &one == &other || (one.name == other.name && one.data == other.data && one.tracks == other.tracks);
    };
    const std::vector<ObjectId> characters = a.characters();
    return a.clips == b.clips && characters == b.characters() && std::ranges::all_of(characters, playsAlike);
}

std::vector<Clip> clipsOfFile(const Scene& scene, const QString& path, bool withKept) {
    std::vector<Clip> clips = withKept ? scene.clips : std::vector<Clip>();
    for (const ObjectId id : scene.characters())
        if (takeSpan(scene.at(id)) && std::ranges::count(clips, Shared<Take>(takeOf(scene.at(id))), &Clip::take) == 0)
            clips.push_back({scene.at(id).name, playedTake(scene, id)});
    if (clips.empty())
        throw Error(Tr::tr("This file holds no take."), path);
    if (clips.size() == 1)
        clips.front().name = QFileInfo(path).completeBaseName();
    return clips;
}

int usesOf(const Scene& scene, const Shared<Take>& take) {
    std::ptrdiff_t uses = 0;
    for (const PartRef row : rowsOfStrips(scene))
        for (const Strip& strip : stripsOf(scene.at(row.object), row.layer))
            uses += std::ranges::count(strip.takes(), take);
    return static_cast<int>(uses);
}

int timesPlayed(const Scene& scene, const Shared<Take>& take) {
    const auto isItsOwn = [&](ObjectId id) { return isOwnTake(scene, {id}) && takeOf(scene.at(id)) == *take; };
    return usesOf(scene, take) + static_cast<int>(std::ranges::count_if(scene.characters(), isItsOwn));
}

Scene addClip(Scene scene, const Clip& clip) {
    if (clip.take->tracks.empty())
        throw Error(Tr::tr("“%1” has no frames.").arg(clip.name));
    if (std::ranges::count(scene.clips, clip.take, &Clip::take) == 0)
        scene.clips.push_back({freeClipName(scene.clips, clip.name), clip.take});
    return scene;
}

Scene addClips(Scene scene, std::span<const Clip> clips) {
    for (const Clip& clip : clips)
        scene = addClip(std::move(scene), clip);
    return scene;
}

Scene withClipsOf(Scene scene, const Strips& strips) {
    for (const Strip& strip : strips)
        if (strip.take->duration() > 0)
            scene = addClip(std::move(scene), {strip.name, strip.take});
    return scene;
}

Scene renameClip(const Scene& scene, const Clip& clip, const QString& name) {
    if (name.trimmed().isEmpty())
        throw Error(Tr::tr("A clip needs a name."));
    Scene result = addClip(scene, clip);
    Clip& kept = *std::ranges::find(result.clips, clip.take, &Clip::take);
    kept.name.clear();
    const QString unique = kept.name = freeClipName(result.clips, name.trimmed());
    for (const PartRef row : rowsOfStrips(scene)) {
        Strips strips = stripsOf(scene.at(row.object), row.layer);
        for (Strip& strip : strips)
            strip.name =
                strip.take == clip.take && strip.name == clip.name && !scene.isLocked(row.object) ? unique : strip.name;
        result = withStrips(result, row, std::move(strips));
    }
    return result;
}

Scene removeClip(Scene scene, const Clip& clip) {
    std::erase_if(scene.clips, [&](const Clip& kept) { return kept.take == clip.take; });
    if (timesPlayed(scene, clip.take) > 0)
        throw Error(Tr::tr("“%1” is still played. Delete its strips, or its character, first.").arg(clip.name));
    return scene;
}

bool hasClip(const Scene& scene, PartRef strip) {
    const Object* object = scene.find(strip.object);
    return object && isCharacter(*object) && (isOwnTake(scene, strip) || hasStrip(scene, strip));
}

Take clipOf(const Scene& scene, PartRef strip) {
    return isOwnTake(scene, strip) ? takeOf(scene.at(strip.object)) : *stripAt(scene, strip).take;
}

int otherUsesOf(const Scene& scene, PartRef strip) {
    return isOwnTake(scene, strip) ? 0 : usesOf(scene, stripAt(scene, strip).take) - 1;
}

double clipTimeOf(const Scene& scene, PartRef strip, double time) {
    if (isOwnTake(scene, strip))
        return time - takeStart(scene.at(strip.object));
    const Strip played = stripAt(scene, strip);
    if (played.isRoute())
        return 0;
    return played.reversed ? played.take->duration() - played.clipTimeAt(time) : played.clipTimeAt(time);
}

double sceneTimeOfClip(const Scene& scene, PartRef strip, double clipTime) {
    if (isOwnTake(scene, strip))
        return clipTime + takeStart(scene.at(strip.object));
    const Strip played = stripAt(scene, strip);
    if (played.isRoute())
        return played.start + clipTime;
    return played.sceneTimeOf(played.reversed ? played.take->duration() - clipTime : clipTime);
}

std::vector<int> clipJointsOf(const Scene& scene, PartRef strip, std::span<const int> joints) {
    const Skeleton& own = scene.at(strip.object).skeleton();
    const Shared<Skeleton> theirs = clipOf(scene, strip).skeleton;
    const bool mirrored = !isOwnTake(scene, strip) && stripAt(scene, strip).mirrored;
    JointMap map = theirs->hasBonesOf(own) ? JointMap() : automaticMap(*theirs, own);
    std::vector<int> drivers;
    for (const int chosen : joints) {
        const int joint = mirrored ? Anatomy(own).twins[chosen] : chosen;
        const std::optional<int> driver = map.empty() ? joint : theirs->find(map[own.joints[joint].name]);
        if (!driver)
            throw Error(Tr::tr("No joint of this clip drives “%1”.").arg(own.joints[chosen].name));
        drivers.push_back(*driver);
    }
    return drivers;
}

Scene withClip(const Scene& scene, PartRef strip, const Take& take, ClipChange change, Retiming retiming) {
    if (isOwnTake(scene, strip)) {
        const double start = takeStart(scene.at(strip.object));
        const Scene changed = withTake(scene, strip.object, take);
        return withObject(changed,
                          withLayersRetimed(
                              changed.at(strip.object), [&](double time) { return start + retiming(time - start); },
                              scene.settings.rate));
    }
    const Shared<Take> before = stripAt(scene, strip).take;
    const Shared<Take> after = take;
    const bool everywhere = change == ClipChange::Everywhere || otherUsesOf(scene, strip) == 0;
    Scene result = scene;
    for (const PartRef row : rowsOfStrips(scene)) {
        for (int index = 0; index < countOf(stripsOf(scene.at(row.object), row.layer)); ++index) {
            const PartRef ref{row.object, row.layer, index};
            if (everywhere ? std::ranges::count(stripAt(scene, ref).takes(), before) == 0 : ref != strip)
                continue;
            if (Takes takes = stripAt(scene, ref).takes(); stripAt(scene, ref).isRoute()) {
                std::ranges::replace(takes, before, after);
                result = withRouteTakes(result, ref, takes);
                continue;
            }
            const Strip origin = onChangedClip(stripAt(result, ref), after, retiming);
            result = withStripChanged(result, ref, refittedStrip(stripAt(result, ref), origin), origin);
        }
    }
    // The new take has been kept as a further clip, and now takes the old one's place and name.
    const auto old = std::ranges::find(result.clips, before, &Clip::take);
    if (everywhere && before != after && old != result.clips.end() &&
        std::ranges::count(scene.clips, after, &Clip::take) == 0) {
        const auto added = std::ranges::find(result.clips, after, &Clip::take);
        old->take = added->take;
        result.clips.erase(added);
    }
    return result;
}

} // namespace marey
