#include "app/script.h"

#include "app/arguments.h"
#include "app/typed_rows.h"
#include "core/edit/addresses.h"
#include "core/edit/camera_edits.h"
#include "core/edit/channels.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/dressing.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/daytime.h"
#include "core/edit/edits.h"
#include "core/edit/marker_edits.h"
#include "core/edit/parenting.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/shot_edits.h"
#include "core/edit/time_edits.h"
#include "core/evaluate/baking.h"
#include "core/evaluate/troupes.h"
#include "core/io/model_files.h"
#include "core/io/project/preset_files.h"
#include "core/io/text/json_values.h"
#include "core/io/text/route_csv.h"
#include "core/library/catalogue.h"
#include "core/library/preset_objects.h"
#include "core/scene/references.h"
#include "core/sound/beats.h"

#include <QFileInfo>

namespace marey {

namespace {

/// Before the first “=”, and after it.
std::pair<QString, QString> sidesOf(const QString& text) {
    return {text.section('=', 0, 0).trimmed(), text.section('=', 1)};
}

/// Before the last “@”, and after it.
std::pair<QString, QString> timedParts(const QString& text) {
    return {text.section('@', 0, -2), text.section('@', -1)};
}

int frameIn(const QString& text) {
    return parseValue(frameSpec("FRAME", QT_TRANSLATE_NOOP("Marey", "Frame"), ""), text).toInt();
}

void checkForm(const EditScript::Step& step, const QString& text) {
    const QString form = step.form;
    const QString left = form.contains('=') ? sidesOf(text).first : text;
    if ((form.contains('=') && !text.contains('=')) || (form.contains('@') && !left.contains('@')) ||
        (form.contains('.') && !left.contains('.')) || (form.contains(':') && !timedParts(left).second.contains(':')))
        throw UsageError(Tr::tr("--%1 must be %2, not “%3”.").arg(step.option, form, text));
}

/// What the Add menu offers under this key, or first for this kind, or a swarm of this preset.
Object objectFor(const QString& what, const Scene& scene) {
    const std::span<const Addable> menu = addables();
    auto entry = std::ranges::find_if(menu, [&](const Addable& addable) { return what == addable.key; });
    if (entry == menu.end())
        entry = std::ranges::find_if(menu, [&](const Addable& addable) { return what == addable.kind; });
    // The menu puts a marker or a zone where the view looks; a script has no view, so they start at the origin.
    if (entry != menu.end())
        return entry->make(scene, {what == Camera::kind.key ? Orbit() : Orbit{Vec3::Zero()}});
    if (presetNames().contains(what))
        return loadPreset(what);
    if (what == Sound::kind.key)
        throw Error(Tr::tr("A sound comes from a file, with --import."));
    QStringList known = kindKeys() + presetNames();
    for (const Addable& addable : menu)
        known << addable.key;
    known.removeDuplicates();
    throw Error(
        Tr::tr("“%1” is no kind, shape or preset. The nearest are: %2.").arg(what, nearestTo(what, known).join(", ")));
}

} // namespace

std::span<const EditScript::Step> EditScript::steps() {
    static const std::vector<Step> table{
        {"import", "NAME=FILE",
         QT_TRANSLATE_NOOP("Marey", "Add a take, a model, a camera or a sound; a project comes in as a group."),
         &EditScript::import},
        {"add", "NAME=WHAT",
         QT_TRANSLATE_NOOP("Marey", "Add what the Add menu offers, by kind, shape or swarm preset."), &EditScript::add},
        {"set", "NAME.KEY=VALUE",
         QT_TRANSLATE_NOOP("Marey", "Set a value, as typing it would. NAME is Object, Object/joint or Scene."),
         &EditScript::set},
        {"key", "NAME.KEY@FRAME=VALUE", QT_TRANSLATE_NOOP("Marey", "Set a key."), &EditScript::key},
        {"interpolation", "NAME.KEY@FRAME=MODE",
         QT_TRANSLATE_NOOP("Marey", "Say how a key goes on to the next: step, linear, catmull-rom or bezier."),
         &EditScript::interpolate},
        {"cut", "CAMERA@FRAME", QT_TRANSLATE_NOOP("Marey", "Cut to a camera."), &EditScript::cut},
        {"shot", "NAME.KEY=VALUE",
         QT_TRANSLATE_NOOP("Marey",
                           "Set a shot's name, camera, first, last, notes, omitted, or its place in the edit from 0."),
         &EditScript::setShot},
        {"split-shot", "NAME@FRAME", QT_TRANSLATE_NOOP("Marey", "Split a shot in two."), &EditScript::splitShot},
        {"repeat-shot", "NAME", QT_TRANSLATE_NOOP("Marey", "Show a shot's frames again, from the next camera."),
         &EditScript::repeatShot},
        {"marker", "NAME@FRAME", QT_TRANSLATE_NOOP("Marey", "Put a marker on the timeline."), &EditScript::mark},
        {"beats", "NAME", QT_TRANSLATE_NOOP("Marey", "Put a marker on each beat of a sound."), &EditScript::markBeats},
        {"insert-time", "FRAME:COUNT", QT_TRANSLATE_NOOP("Marey", "Insert frames, and move all that follows."),
         &EditScript::insertTime},
        {"remove-time", "FRAME:COUNT", QT_TRANSLATE_NOOP("Marey", "Remove frames, and move all that follows."),
         &EditScript::removeTime},
        {"delete", "NAME", QT_TRANSLATE_NOOP("Marey", "Delete an object, with its children."), &EditScript::remove},
        {"group", "NAME=A,B", QT_TRANSLATE_NOOP("Marey", "Put objects under a new group."), &EditScript::group},
        {"ungroup", "NAME", QT_TRANSLATE_NOOP("Marey", "Delete an object, and leave its children where they stand."),
         &EditScript::ungroup},
        {"attach", "NAME@A:B=HOLDER",
         QT_TRANSLATE_NOOP("Marey", "Have an object, a joint or a boid carry it from frame A to B."),
         &EditScript::attachTo},
        {"strip", "NAME@FRAME=CLIP",
         QT_TRANSLATE_NOOP("Marey", "Add a clip or a file as a strip, on the character's active layer."),
         &EditScript::addStripTo},
        {"route", "NAME=FILE",
         QT_TRANSLATE_NOOP(
             "Marey", "Have an object follow the route in a CSV file, or a character walk it from the playhead on."),
         &EditScript::addRouteTo},
        {"layer", "NAME=LAYER",
         QT_TRANSLATE_NOOP("Marey", "Make a layer the active one, adding it if it is new. No LAYER means the base."),
         &EditScript::addLayerTo},
        {"wear", "NAME=FILE",
         QT_TRANSLATE_NOOP("Marey", "Give a character the skeleton and the skin of a file's. It plays on as before."),
         &EditScript::wear},
        {"body-part", "NAME.PART=JOINT",
         QT_TRANSLATE_NOOP(
             "Marey", "Say which joint is a body part, such as left-knee. Several pairs may follow NAME, with commas."),
         &EditScript::setBodyParts},
        {"flatten", "NAME", QT_TRANSLATE_NOOP("Marey", "Bake all that a character plays into one take."),
         &EditScript::flattenCharacter},
        {"frame", "FRAME",
         QT_TRANSLATE_NOOP("Marey", "Move the playhead, which starts on 0, for the steps that follow."),
         &EditScript::goToFrame}};
    return table;
}

void EditScript::run(const Step& step, const QString& text) {
    checkForm(step, text);
    try {
        Scene result = resultOf(step, text);
        checkReferences(result);
        checkLocks(scene_, result);
        for (const ObjectId id : result.idsWhere(needsBake))
            if (!scene_.find(id) || scene_.at(id).data != result.at(id).data)
                troupeOf(result, result.at(id));
        scene_ = std::move(result);
    } catch (const Error& error) {
        throw Error(QString("--%1 %2: %3").arg(step.option, text, error.message()));
    }
}

Scene EditScript::resultOf(const Step& step, const QString& text) {
    try {
        static const Caches unbaked{.strict = true};
        caches_ = &unbaked;
        return (this->*step.run)(text);
    } catch (const NotBaked&) {
        baked_ = completeCaches(scene_, baked_);
        caches_ = &baked_;
        return (this->*step.run)(text);
    }
}

Scene EditScript::withName(const Scene& scene, ObjectId id, const QString& name) {
    if (const Object* other = scene.findNamed(name); other && other->id != id)
        throw Error(Tr::tr("Another object has this name."));
    return renameObject(scene, id, name);
}

Scene EditScript::import(const QString& text) {
    const auto [name, path] = sidesOf(text);
    ReadOptions options = options_;
    // A camera's file has scene frames, and no rate of its own.
    if (const Format* format = findFormat(path);
        format && (format->content == Content::Camera || format->content == Content::Swarm))
        options.rate = options.rate.value_or(scene_.settings.rate);
    Scene incoming = readScene(path, options, warnings_);
    if (incoming.objects.size() != 1 && !isModelPath(path))
        incoming = underOneGroup(incoming);
    // A file's lone top object, which need not be its last, gets the name.
    const auto top = std::ranges::find(incoming.objects, NodeRef{}, &Object::parent) - incoming.objects.begin();
    const Scene scene = importScene(scene_, incoming);
    return withName(scene, scene.objects[scene_.objects.size() + top]->id, name);
}

Scene EditScript::add(const QString& text) {
    const auto [name, what] = sidesOf(text);
    const Scene scene = withLastNamed(addObject(scene_, objectFor(what.trimmed(), scene_)), name);
    return withPresetObjects(scene, scene.objects.back()->id, what.trimmed());
}

std::pair<NodeRef, QString> EditScript::rowAt(const QString& path) {
    if (!path.startsWith("Scene.") || scene_.findNamed("Scene")) {
        const auto [node, key] = rowNamed(scene_, path);
        return {node, key};
    }
    const QString key = path.section('.', 1);
    ParamSpecs specs = specsOf<SceneSettings>();
    if (findSpec(specs, key))
        throw Error(Tr::tr("The setting “%1” cannot be keyed.").arg(key));
    std::ranges::copy(pictureRows(), std::back_inserter(specs));
    SceneWith holder = withHolderOf(scene_, rowWithKey(specs, key, "Scene").key, playhead_);
    scene_ = std::move(holder.scene);
    return {{holder.object}, key};
}

Scene EditScript::set(const QString& text) {
    const auto [path, value] = sidesOf(text);
    const ParamSpecs settings = specsOf<SceneSettings>();
    if (const ParamSpec* spec = findSpec(settings, path.section('.', 1)); spec && path.startsWith("Scene."))
        return withSettings(scene_, withSetting(scene_.settings, spec->key, parseValue(*spec, value)));
    const auto [node, key] = rowAt(path);
    Scene scene = scene_;
    if (key == "name" && node.node == objectNode)
        return withName(scene, node.object, value.trimmed());
    for (const ValueEdit& edit : typedEdits(now(), node, key, value)) {
        if (needsKey(scene.at(node.object), trackOf(scene, edit, playhead_)))
            warnings_ << Tr::tr("%1 has keys, so it was keyed on frame %2.")
                             .arg(pathOf(scene, node) + '.' + edit.key)
                             .arg(scene.settings.frameAt(playhead_));
        scene = setValue({scene, playhead_, *caches_}, edit);
    }
    return scene;
}

Scene EditScript::key(const QString& text) {
    const auto [left, value] = sidesOf(text);
    const auto [path, frame] = timedParts(left);
    const auto [node, key] = rowAt(path);
    const double time = scene_.settings.timeOf(frameIn(frame));
    Scene scene = scene_;
    for (const ValueEdit& edit : typedEdits(now().at(time), node, key, value)) {
        if (edit.part.isStrip())
            throw Error(Tr::tr("A strip's rows cannot be keyed."));
        scene = keyValue(std::move(scene), node.object, {edit.node.node, edit.key, edit.part.layer}, edit.value, time);
    }
    return scene;
}

Scene EditScript::interpolate(const QString& text) {
    const auto [left, mode] = sidesOf(text);
    const auto [path, frame] = timedParts(left);
    const auto [node, key] = rowAt(path);
    const ParamSpec modes{.key = "",
                          .label = QT_TRANSLATE_NOOP("Marey", "Interpolation"),
                          .choices = interpolationChoices(),
                          .type = ParamType::Choice};
    const auto method = choiceOf<Interpolation>(parseValue(modes, mode).toString(), interpolationChoices());
    const double time = scene_.settings.timeOf(frameIn(frame));
    const QString keyed = findSpec(sunRows().specs, key) ? keys::rotation : key;
    return setInterpolation(scene_, node.object, trackOf(scene_, {node, keyed, {}}, time), time, method);
}

Scene EditScript::cut(const QString& text) {
    const auto [name, frame] = timedParts(text);
    return addCut(scene_, objectNamed(scene_, name).id, scene_.settings.timeOf(frameIn(frame))).scene;
}

Scene EditScript::setShot(const QString& text) {
    const auto [path, value] = sidesOf(text);
    const Shot shot = shotNamed(scene_, path.section('.', 0, -2));
    const QString key = path.section('.', -1);
    ParamSpecs specs = shotRows();
    specs.push_back(*findSpec(specsOf<Slate>(), "place"));
    const Value typed = parseTyped(rowWithKey(specs, key, shot.slate.name), value,
                                   [&](const QString& name) { return nodeNamed(scene_, name); });
    return key == "place" ? withShotMoved(scene_, shot, typed.toInt()) : withShotValue(scene_, shot, key, typed);
}

Scene EditScript::splitShot(const QString& text) {
    const auto [name, frame] = timedParts(text);
    return withShotSplit(scene_, shotNamed(scene_, name), frameIn(frame));
}

Scene EditScript::repeatShot(const QString& text) {
    return withShotRepeated(scene_, shotNamed(scene_, text));
}

Scene EditScript::mark(const QString& text) {
    const auto [name, frame] = timedParts(text);
    return addTimeMarker(scene_, {scene_.settings.timeOf(frameIn(frame)), name}).scene;
}

Scene EditScript::markBeats(const QString& text) {
    const Object& object = objectNamed(scene_, text);
    if (!isSound(object))
        throw Error(Tr::tr("“%1” is no sound.").arg(object.name));
    return withBeatMarkers(scene_, object.id, beatsOf(*decodedSound(object.as<Sound>()->bytes))).scene;
}

Scene EditScript::insertTime(const QString& text) {
    return withTimeInserted(scene_, frameIn(text.section(':', 0, 0)), frameIn(text.section(':', 1)));
}

Scene EditScript::removeTime(const QString& text) {
    return withTimeRemoved(scene_, frameIn(text.section(':', 0, 0)), frameIn(text.section(':', 1)));
}

Scene EditScript::remove(const QString& text) {
    return removeObjects(now(), {objectNamed(scene_, text).id});
}

Scene EditScript::goToFrame(const QString& text) {
    playhead_ = scene_.settings.timeOf(frameIn(text));
    return scene_;
}

Scene EditScript::group(const QString& text) {
    const auto [name, list] = sidesOf(text);
    std::vector<ObjectId> members;
    for (const QString& member : list.split(','))
        members.push_back(objectNamed(scene_, member.trimmed()).id);
    return withLastNamed(groupObjects(now(), members), name);
}

Scene EditScript::ungroup(const QString& text) {
    return removeKeepingChildren(now(), {objectNamed(scene_, text).id});
}

Scene EditScript::attachTo(const QString& text) {
    const auto [left, holder] = sidesOf(text);
    const auto [name, frames] = timedParts(left);
    return attach(scene_, objectNamed(scene_, name).id, nodeNamed(scene_, holder),
                  {frameIn(frames.section(':', 0, 0)), frameIn(frames.section(':', 1))});
}

Scene EditScript::addStripTo(const QString& text) {
    const auto [left, source] = sidesOf(text);
    const auto [name, frame] = timedParts(left);
    const Object& character = objectNamed(scene_, name);
    const std::vector<Clip> clips = projectClips(scene_);
    const auto known = std::ranges::find(clips, source, &Clip::name);
    if (known == clips.end() && !findFormat(source)) {
        QStringList names;
        std::ranges::transform(clips, std::back_inserter(names), &Clip::name);
        throw Error(Tr::tr("“%1” is no clip, and no file that Marey reads. The nearest clips are: %2.")
                        .arg(source, nearestTo(source, names).join(", ")));
    }
    const Clip clip = known != clips.end()
                          ? *known
                          : Clip{QFileInfo(source).completeBaseName(), readTake(source, options_, warnings_)};
    return addStrip(scene_, {character.id, characterOf(character).activeLayer}, clip,
                    scene_.settings.timeOf(frameIn(frame)))
        .scene;
}

Scene EditScript::addRouteTo(const QString& text) {
    const auto [name, path] = sidesOf(text);
    const ObjectId id = objectNamed(scene_, name).id;
    return withRouteInScene(now(), id, {readRouteCsv(path, options_.encoding, warnings_)}, warnings_);
}

Scene EditScript::addLayerTo(const QString& text) {
    const auto [name, wanted] = sidesOf(text);
    const Object& character = objectNamed(scene_, name);
    const std::vector<Layer>& layers = characterOf(character).layers;
    const auto known = std::ranges::find(layers, wanted.trimmed(), &Layer::name);
    if (known == layers.end() && !wanted.trimmed().isEmpty())
        return addLayer(scene_, character.id, {.name = wanted});
    return withActiveLayer(scene_, {character.id, known == layers.end() ? LayerId::Base : known->id});
}

Scene EditScript::wear(const QString& text) {
    const auto [name, path] = sidesOf(text);
    return withBodyOf(scene_, objectNamed(scene_, name).id,
                      donorIn(readScene(path, options_.forOtherFiles(), warnings_), path));
}

Scene EditScript::setBodyParts(const QString& text) {
    const QString name = sidesOf(text).first.section('.', 0, -2);
    const Object& character = objectNamed(scene_, name);
    BodyMap body = Anatomy(*characterOf(character).skeleton).body;
    for (const QString& pair : text.trimmed().mid(name.size() + 1).split(',')) {
        const auto [part, joint] = sidesOf(pair);
        const qsizetype place = choiceKeys(BodyMap::choices()).indexOf(part);
        if (place < 0)
            throw Error(
                Tr::tr("“%1” is no body part. They are: %2.").arg(part, choiceKeys(BodyMap::choices()).join(", ")));
        body.joints[place] = joint.trimmed().isEmpty() ? -1 : nodeNamed(scene_, name + '/' + joint.trimmed()).node;
    }
    return withBodyMap(scene_, character.id, body);
}

Scene EditScript::flattenCharacter(const QString& text) {
    return flatten(scene_, objectNamed(scene_, text).id, {}, *caches_);
}

} // namespace marey
