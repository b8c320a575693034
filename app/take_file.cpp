#include "app/take_file.h"

#include "core/edit/character/layer_edits.h"
#include "core/edit/edits.h"
#include "core/io/model_files.h"
#include "core/scene/references.h"

#include <QFileInfo>

namespace marey {

void TakeFile::addOptions(Arguments& arguments) {
    arguments.addOption("object", "NAME", Tr::tr("Which character of a project. All else in it is kept."));
    arguments.addWriteOptions();
}

TakeFile::TakeFile(Arguments& arguments, const QString& path, const ReadOptions& options, const QString& option)
    : arguments_(arguments), path_(path), scene_(readScene(path, options, arguments.warnings)),
      character_(namedObject(arguments, option, scene_)) {
    if (character_ != ObjectId::None)
        characterOf(scene_.at(character_));
    character_ = chooseObject(scene_, Content::Take, character_, arguments.warnings).id;
    wear(*this);
}

void TakeFile::write(const Take& take, const QString& path, const QString& name, int frames) const {
    const bool whole = isProjectPath(path_) && isProjectPath(path);
    const bool keepsModel = isModelPath(path_) && findFormat(path) &&
                            (isProjectPath(path) || findFormat(path)->content == Content::WholeScene);
    const Object& character = scene_.at(character_);
    if (whole && isLayered(character))
        arguments_.warnings
            << Tr::tr("The strips and layers of “%1” were flattened into one take.").arg(character.name);
    Scene scene =
        whole ? withTake(isLayered(character) ? flatten(scene_, character_, PlayedFrames::ofTake(scene_, character))
                                              : scene_,
                         character_, take)
              : sceneWith(take, name.isEmpty() ? QFileInfo(path).completeBaseName() : name, keepsModel);
    const ObjectId id = whole || keepsModel ? character_ : scene.objects.front()->id;
    if (!skin_->empty() && take.skeleton->hasShapeOf(*wearer_))
        scene =
            editObject(std::move(scene), id, [&](Object& object) { std::get<Character>(object.data).skin = skin_; });
    else if (!characterOf(character).skin->empty())
        arguments_.warnings
            << Tr::tr("The skin of “%1” does not fit the new skeleton, and was left out.").arg(character.name);
    if (whole)
        checkLocks(scene_, scene);
    if (frames > 0) {
        const double end = (whole ? takeStart(scene.at(character_)) : 0) + (frames - 1) / take.rate;
        scene.settings.frames = std::clamp(scene.settings.frameAt(end) + 1, scene.settings.frames, limits::frames);
    }
    writeScene(scene, path, arguments_.writeOptions(), arguments_.warnings);
}

Scene TakeFile::sceneWith(const Take& take, const QString& name, bool keepsRest) const {
    Scene alone = sceneOfTake(name, take);
    if (!keepsRest)
        return alone;
    Scene scene = renameObject(withTake(scene_, character_, take), character_, name);
    scene.settings = alone.settings;
    for (const Shared<Object>& object : scene.objects)
        for (const auto& [id, track] : object->tracks)
            scene.settings.frames =
                std::clamp(scene.settings.frameAt(track.times->back()) + 1, scene.settings.frames, limits::frames);
    return scene;
}

void TakeFile::wear(const TakeFile& other) {
    if (const Character& theirs = characterOf(other.scene_.at(other.character_)); !theirs.skin->empty())
        std::tie(skin_, wearer_) = std::pair(theirs.skin, theirs.skeleton);
}

std::pair<Clip, Object> readPlayedClip(Arguments& arguments, const QString& path) {
    const Scene source = readScene(path, arguments.readOptions(), arguments.warnings);
    if (source.characters().empty())
        throw Error(Tr::tr("This file holds no take."), path);
    const Object& player = chooseObject(source, Content::Take, ObjectId::None, arguments.warnings);
    return {{QFileInfo(path).completeBaseName(), playedTake(source, player.id)}, player};
}

} // namespace marey
