#pragma once

#include "core/evaluate/evaluator.h"
#include "core/io/formats.h"

namespace marey {

/// A scene that the steps of `marey edit` change in turn, through the edits that the window uses.
/// Each step takes the text after its option, and throws if it cannot be done.
class EditScript {
public:
    struct Step {
        const char* option;
        /// How its text is written. Its “=”, “@”, “.” and “:” must all be there.
        const char* form;
        /// Marked for translation.
        const char* help;
        Scene (EditScript::*run)(const QString& text);
    };

    static std::span<const Step> steps();

    EditScript(Scene scene, ReadOptions options, Warnings& warnings)
        : scene_(std::move(scene)), options_(std::move(options)), warnings_(warnings) {}

    /// A failure names the step, and changes nothing.
    void run(const Step& step, const QString& text);

    const Scene& scene() const { return scene_; }

    /// What has been baked on the way; it may be outdated.
    const Caches& bakes() const { return baked_; }

private:
    Scene import(const QString& text);
    Scene add(const QString& text);
    /// The node and the key of NAME.KEY. The environment's and the sun's rows go by Scene too, which adds what is
    /// missing.
    std::pair<NodeRef, QString> rowAt(const QString& path);
    Scene set(const QString& text);
    Scene key(const QString& text);
    Scene interpolate(const QString& text);
    Scene cut(const QString& text);
    Scene setShot(const QString& text);
    Scene splitShot(const QString& text);
    Scene repeatShot(const QString& text);
    Scene mark(const QString& text);
    Scene markBeats(const QString& text);
    Scene insertTime(const QString& text);
    Scene removeTime(const QString& text);
    Scene remove(const QString& text);
    Scene goToFrame(const QString& text);
    Scene group(const QString& text);
    Scene ungroup(const QString& text);
    Scene attachTo(const QString& text);
    Scene addStripTo(const QString& text);
    Scene addRouteTo(const QString& text);
    Scene addLayerTo(const QString& text);
    Scene wear(const QString& text);
    Scene setBodyParts(const QString& text);
    Scene flattenCharacter(const QString& text);

    Evaluator now() const { return {scene_, playhead_, *caches_}; }

    /// Runs a step, baking first only if it turns out to need a boid's place.
    Scene resultOf(const Step& step, const QString& text);
    /// The scene with an object, or its last, called `name`, which no other may have.
    static Scene withName(const Scene& scene, ObjectId id, const QString& name);

    static Scene withLastNamed(const Scene& scene, const QString& name) {
        return withName(scene, scene.objects.back()->id, name);
    }

    Scene scene_;
    ReadOptions options_;
    Warnings& warnings_;
    /// Scene seconds.
    double playhead_ = 0;
    Caches baked_;
    /// Those of the step that is running.
    const Caches* caches_ = &Caches::none();
};

} // namespace marey
