#include "core/edit/character/dressing.h"

#include "core/animation/motion.h"
#include "core/base/text.h"
#include "core/cleanup/retarget.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"

namespace marey {

namespace {

/// Keeps a take of its own among the clips.
Scene withOwnTakeKept(const Scene& scene, ObjectId character) {
    return withClipsOf(scene, stripsOf(scene.at(character), LayerId::Base));
}

} // namespace

Scene withBodyOf(const Scene& scene, ObjectId character, const Object& donor, const Progress& progress) {
    const Scene flat = characterOf(scene.at(character)).layers.empty()
                           ? scene
                           : flatten(scene, character, {}, Caches::none(), progress);
    const Object& before = flat.at(character);
    const Strips strips = *characterOf(before).strips;
    const Take figure = takeOf(donor);
    const bool hasOwnTake = strips.empty() && takeOf(before).duration() > 0;
    Scene result = withTake(withOwnTakeKept(flat, character), character,
                            hasOwnTake ? takeOnFigure(figure, takeOf(before), progress) : figure);
    result = editObject(std::move(result), character,
                        [&](Object& object) { std::get<Character>(object.data).skin = characterOf(donor).skin; });
    if (strips.empty())
        return result;
    for (const Strip& strip : strips)
        checkPlayable(rigOf(result.at(character)), strip);
    result = withStrips(result, {character}, strips);
    result.settings = scene.settings;
    return result;
}

Scene withClipPlayed(const Scene& scene, ObjectId character, const Clip& clip, const Progress& progress) {
    const Object& before = scene.at(character);
    const Take take = takeOnFigure(takeOf(before), *clip.take, progress);
    return withTake(withOwnTakeKept(scene, character), character, take);
}

bool givesMotion(const Object& donor, const Object& character) {
    const Character& own = characterOf(character);
    const bool isWornAlready = !own.skin->empty() && donor.skeleton().hasShapeOf(*own.skeleton);
    return takeSpan(donor).value_or(TimeSpan{}).length() > 0 && (characterOf(donor).skin->empty() || isWornAlready);
}

Scene withBodyMap(const Scene& scene, ObjectId character, const std::optional<BodyMap>& body) {
    const Skeleton& old = scene.at(character).skeleton();
    if (body)
        checkBodyMap(old, *body);
    std::map<const Take*, Shared<Take>> changed;
    const auto mapped = [&](const Shared<Take>& take) {
        const auto [entry, isNew] = changed.try_emplace(take.get(), take);
        if (isNew && take->skeleton->hasBonesOf(old)) {
            Take other = *take;
            other.skeleton = Skeleton{take->skeleton->joints, body};
            entry->second = std::move(other);
        }
        return entry->second;
    };
    const auto remap = [&](SharedArray<Strip>& shared) {
        Strips strips = *shared;
        for (Strip& strip : strips) {
            strip.take = mapped(strip.take);
            std::ranges::transform(strip.moreTakes, strip.moreTakes.begin(), mapped);
        }
        shared = std::move(strips);
    };
    Scene result = scene;
    result.clips.clear();
    for (const Clip& clip : scene.clips)
        result = addClip(std::move(result), {clip.name, mapped(clip.take)});
    for (const ObjectId id : scene.characters()) {
        if (id != character && scene.isLocked(id))
            continue;
        result = editObject(std::move(result), id, [&](Object& object) {
            auto& data = std::get<Character>(object.data);
            data.skeleton = id == character ? Skeleton{old.joints, body} : data.skeleton;
            remap(data.strips);
            for (Layer& layer : data.layers)
                remap(layer.strips);
        });
    }
    return result;
}

const Object& donorIn(const Scene& file, const QString& path) {
    const std::vector<ObjectId> characters = file.characters();
    if (characters.empty())
        throw Error(Tr::tr("This file holds no character and no take."), path);
    return file.at(std::ranges::max(characters, {}, [&](ObjectId id) {
        return std::pair(Anatomy(file.at(id).skeleton()).hasFeet(), !characterOf(file.at(id)).skin->empty());
    }));
}

} // namespace marey
