#include "ui/window/character_menu.h"

#include "core/edit/character/aim_edits.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/character/dressing.h"
#include "core/edit/character/in_turn.h"
#include "core/edit/character/layer_edits.h"
#include "core/edit/character/layer_keys.h"
#include "core/edit/character/strip_edits.h"
#include "core/evaluate/baking.h"
#include "ui/character/clips_panel.h"
#include "ui/dialogs/body_dialog.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/messages.h"
#include "ui/window/file_menu.h"

#include <QMainWindow>

namespace marey {

CharacterMenu::CharacterMenu(const Editor& editor, FileMenu& files, Timeline& timeline, ClipsPanel& clips)
    : Menu(Tr::tr("Charac&ter"), editor), files_(files) {
    addBodyCommands();
    addSeparator();
    addClipCommands(clips);
    addSeparator();
    addStripCommands();
    addSeparator();
    addLayerCommands();
    addSeparator();
    addAiming();
    addSeparator();
    addBaking();

    // Reading may ask questions, and the program that files came from waits until its drop returns.
    connect(&timeline, &Timeline::clipDropped, this,
            [this](PartRef row, double time, const Clip& clip) { addStrips(row, time, {clip}); });
    connect(
        &timeline, &Timeline::filesDropped, this,
        [this](PartRef row, double time, const QStringList& paths) { addStrips(row, time, files_.readClips(paths)); },
        Qt::QueuedConnection);
    connect(&timeline, &Timeline::filesMissed, &files, &FileMenu::receive, Qt::QueuedConnection);
    connect(&clips, &ClipsPanel::filesDropped, this, &CharacterMenu::importClips, Qt::QueuedConnection);
}

Menu::Condition CharacterMenu::hasCharacter() const {
    return [this] { return document().currentCharacter() != nullptr; };
}

PartRef CharacterMenu::strip() const {
    return hasStrip(scene(), document().currentStrip()) ? document().currentStrip() : PartRef{};
}

PartRef CharacterMenu::layer() const {
    const Object* character = document().currentCharacter();
    const LayerId active = character ? characterOf(*character).activeLayer : LayerId::Base;
    return active == LayerId::Base ? PartRef{} : PartRef{character->id, active};
}

std::pair<PartRef, double> CharacterMenu::placeForStrip() const {
    const Object* character = document().currentCharacter();
    if (!character)
        throw Error(Tr::tr("Select the character that is to play it."));
    if (layer() && !hasJointKeys(*character, layer().layer))
        return {layer(), document().playhead()};
    return {{character->id}, takeSpan(*character).value_or(TimeSpan{}).end};
}

void CharacterMenu::addBodyCommands() {
    const auto addFromFile = [&](const Command& command, const QString& title,
                                 void (CharacterMenu::*use)(ObjectId, const Scene&, const QString&)) {
        add(
            command,
            [=, this] {
                const ObjectId id = document().currentCharacter()->id;
                const QString path = askFileToRead(&editor().window, title, readableFilters(true));
                if (const std::optional<Scene> file = path.isEmpty() ? std::nullopt : files_.read(path))
                    (this->*use)(id, *file, path);
            },
            hasCharacter());
    };
    addFromFile({"character.play", Tr::tr("Play &Take from File…")}, Tr::tr("Play Take"), &CharacterMenu::playFile);
    addFromFile({"character.wear", Tr::tr("W&ear Character from File…")}, Tr::tr("Wear Character"),
                &CharacterMenu::wearFile);
    add(
        {"character.body", Tr::tr("&Body Parts…")},
        [this] { showBodyDialog(&editor().window, document(), document().currentCharacter()->id); }, hasCharacter());
}

void CharacterMenu::playClip(ObjectId character, const Clip& clip) {
    editor().applyLater(
        Tr::tr("Play Take"),
        [=](const Scene& scene, const Progress& progress) { return withClipPlayed(scene, character, clip, progress); },
        [=, this] { announceMatch(character, *clip.take); });
}

void CharacterMenu::playFile(ObjectId character, const Scene& file, const QString& path) {
    playClip(character, clipsOfFile(file, path).front());
}

void CharacterMenu::wearFile(ObjectId character, const Scene& file, const QString& path) {
    const Object donor = donorIn(file, path);
    editor().applyLater(
        Tr::tr("Wear Character"),
        [=](const Scene& scene, const Progress& progress) {
            return addClips(withBodyOf(scene, character, donor, progress), file.clips);
        },
        [=, this, before = takeOf(scene().at(character))] { announceMatch(character, before); });
}

void CharacterMenu::announceMatch(ObjectId character, const Take& source) {
    const Object& object = scene().at(character);
    const Take figure = figureOf(takeOf(object));
    if (!takeSpan(object) || source.skeleton->hasBonesOf(*figure.skeleton))
        return;
    const JointMap map = automaticMap(*source.skeleton, *figure.skeleton);
    const MatchReport report = reportOnMatch(figureOf(source), figure, map);
    editor().announce(
        Tr::tr("Joints mapped: %1.").arg(map.size()) +
        (report.unmapped.isEmpty() ? QString() : ' ' + Tr::tr("Not mapped: %1.").arg(shortList(report.unmapped))));
    showWarnings(&editor().window, report.warnings());
}

void CharacterMenu::dropFileOn(ObjectId character, const QString& path) {
    const std::optional<Scene> file = files_.read(path);
    if (!file || !scene().find(character))
        return;
    attempt(&editor().window, [&] {
        if (file->characters().empty())
            files_.import(*file);
        else if (givesMotion(donorIn(*file, path), scene().at(character)))
            playFile(character, *file, path);
        else
            wearFile(character, *file, path);
    });
}

void CharacterMenu::addClipCommands(ClipsPanel& clips) {
    const auto askFiles = [this](const QString& title) {
        return askFilesToRead(&editor().window, title, readableFilters(true));
    };
    const auto hasClip = [&clips] { return clips.currentClip().has_value(); };
    const auto chosen = [&clips] { return clips.currentClip().value_or(Clip{}); };
    add(
        {"strip.fromFile", Tr::tr("Add Strips from &Files…")},
        [=, this] {
            const auto [row, time] = placeForStrip();
            addStrips(row, time, files_.readClips(askFiles(Tr::tr("Add Strips"))));
        },
        hasCharacter());
    Menu* menu = addSubmenu(Tr::tr("&Clips"));
    menu->add({"clip.import", Tr::tr("Import Clips…"), "", "add"},
              [=, this] { importClips(askFiles(Tr::tr("Import Clips"))); });
    QAction* place = menu->add(
        {"clip.place", Tr::tr("Add the Clip as a Strip"), "", "strip"},
        [=, this] {
            const auto [row, time] = placeForStrip();
            addStrips(row, time, {chosen()});
        },
        hasClip);
    menu->add(
        {"clip.rename", Tr::tr("Rename the Clip")},
        [&clips] {
            clips.parentWidget()->raise();
            clips.beginRename();
        },
        hasClip);
    menu->add(
        {"clip.remove", Tr::tr("Remove the Clip"), "", "remove"},
        [=, this] { document().apply(Tr::tr("Remove the Clip"), removeClip(scene(), chosen())); }, hasClip);
    connect(&clips, &ClipsPanel::activated, place, &QAction::trigger);
    connect(&clips, &ClipsPanel::currentChanged, menu, &Menu::refresh);
}

void CharacterMenu::addPartSwitch(const Command& command, const char* key, PartRef (CharacterMenu::*part)() const) {
    const auto isOn = [this, key, part] {
        const PartRef ref = (this->*part)();
        return ref && (ref.isStrip() ? valuesOf(stripAt(scene(), ref)) : valuesOf(layerAt(scene(), ref)))[key].toBool();
    };
    addSwitch(
        command, isOn,
        [this, key, part, label = QString(command.text).remove('&')](bool on) {
            const PartRef ref = (this->*part)();
            document().setValues(label, {{{ref.object}, key, on, ref}});
        },
        [this, part] { return static_cast<bool>((this->*part)()); });
}

void CharacterMenu::addStripCommands() {
    const auto hasOne = [this] { return static_cast<bool>(strip()); };
    add(
        {"strip.select", Tr::tr("Select the Strip at the Playhead"), "Shift+S"},
        [this] {
            const PartRef ref = stripNear(scene().at(strip().object), document().playhead());
            document().select({{{ref.object}}, {{stripsLane(ref.object, ref.layer), {ref.strip}}}});
        },
        hasOne);
    add(
        {"strip.split", Tr::tr("&Split Strip at Playhead"), "Y"},
        [this] {
            document().apply(Tr::tr("Split Strip"),
                             splitStrip(scene(), strip(), scene().settings.timeOf(document().frame())));
        },
        hasOne);
    addPartSwitch({"strip.reverse", Tr::tr("&Reverse Strip")}, "reverse", &CharacterMenu::strip);
    addPartSwitch({"strip.mirror", Tr::tr("&Mirror Strip")}, "mirror", &CharacterMenu::strip);
    addPartSwitch({"strip.pin", Tr::tr("&Pin Strip"), "Shift+P"}, "pinned", &CharacterMenu::strip);

    const auto addCharacterSwitch = [this](Menu& menu, const Command& command, const char* key, const Value& on,
                                           const Value& off) {
        menu.addSwitch(
            command,
            [=, this] {
                return document().currentCharacter() && staticValues(*document().currentCharacter())[key] == on;
            },
            [=, this](bool wanted) {
                const Object& character = *document().currentCharacter();
                document().setValues(Tr::tr("Change %1").arg(translated(specOf(character, {objectNode, key}).label)),
                                     {{{character.id}, key, wanted ? on : off}});
            },
            hasCharacter());
    };
    const ParamSpec ending = specOf(blankObject(Character::kind.key), {objectNode, "afterwards"});
    Menu* endings = addSubmenu(translated(ending.label));
    for (const Choice& choice : ending.choices)
        addCharacterSwitch(*endings, {qPrintable(QString("ending.") + choice.key), translated(choice.label)},
                           ending.key, choice.key, ending.choices[0].key);
    addCharacterSwitch(*this, {"character.feet", Tr::tr("&Keep Feet Planted")}, "keep_feet_planted", true, false);
}

void CharacterMenu::addLayerCommands() {
    const auto hasLayer = [this] { return static_cast<bool>(layer()); };
    const auto addNew = [&](const Command& command, const QString& name, LayerMode mode) {
        add(
            command,
            [=, this] {
                document().apply(Tr::tr("Add Layer"),
                                 addLayer(scene(), document().currentCharacter()->id, {.name = name, .mode = mode}));
            },
            hasCharacter());
    };
    addNew({"layer.additive", Tr::tr("New &Additive Layer"), "", "layer-add"}, Tr::tr("Additive"), LayerMode::Additive);
    addNew({"layer.override", Tr::tr("New &Override Layer"), "", "layer-override"}, Tr::tr("Override"),
           LayerMode::Override);
    add(
        {"layer.delete", Tr::tr("&Delete Layer"), "", "remove"},
        [this] { document().apply(Tr::tr("Delete Layer"), removeLayer(scene(), layer())); }, hasLayer);
    for (const auto& [command, places] : {std::pair{Command{"layer.up", Tr::tr("Move Layer Up"), "", "up"}, 1},
                                          std::pair{Command{"layer.down", Tr::tr("Move Layer Down"), "", "down"}, -1}})
        add(
            command,
            [this, places = places] { document().apply(Tr::tr("Move Layer"), moveLayer(scene(), layer(), places)); },
            hasLayer);
    addPartSwitch({"layer.mute", Tr::tr("Mute Layer"), "M"}, "mute", &CharacterMenu::layer);
    addPartSwitch({"layer.solo", Tr::tr("Solo Layer"), "Shift+M"}, "solo", &CharacterMenu::layer);
    add(
        {"layer.mask", Tr::tr("Limit Layer to Selected &Joints")},
        [this] {
            document().apply(Tr::tr("Choose Joints"),
                             withChosenJoints(scene(), layer(), document().selectedJoints(layer().object)));
        },
        hasLayer);
    add(
        {"layer.zero", Tr::tr("Key &Zero"), "Shift+Z", "key-zero"},
        [this] {
            const ObjectId id = document().currentCharacter()->id;
            const std::vector<int> nodes = document().selectedJoints(id);
            Scene keyed = scene();
            for (const int node : nodes.empty() ? std::vector{objectNode} : nodes)
                keyed = keyZero(keyed, {id, node}, document().playhead());
            document().apply(Tr::tr("Key Zero"), std::move(keyed), {document().selection().nodes});
        },
        hasCharacter());
}

void CharacterMenu::addAiming() {
    const auto hasPair = [this] {
        const std::vector<NodeRef>& nodes = document().selection().nodes;
        return nodes.size() > 1 && isCharacter(scene().at(nodes.front().object));
    };
    const auto addAim = [&](const Command& command, const QString& label,
                            Scene (*aim)(const Evaluator&, NodeRef, NodeRef)) {
        add(
            command,
            [=, this] {
                const std::vector<NodeRef>& nodes = document().selection().nodes;
                document().apply(label, aim(document().now(), nodes.front(), nodes.back()), {{{nodes.front().object}}});
            },
            hasPair);
    };
    addAim({"aim.look", Tr::tr("Look at Last Selected"), "Shift+L"}, Tr::tr("Look at"), withLookAt);
    addAim({"aim.reach", Tr::tr("Reach for Last Selected"), "Shift+R"}, Tr::tr("Reach"), withReach);
    add(
        {"aim.clear", Tr::tr("Stop Looking and Reaching")},
        [this] {
            document().apply(Tr::tr("Stop Looking and Reaching"),
                             withoutAims(scene(), document().currentCharacter()->id));
        },
        [this] { return document().currentCharacter() && characterOf(*document().currentCharacter()).isAimed(); });
}

void CharacterMenu::addBaking() {
    add(
        {"layer.merge", Tr::tr("Merge Do&wn")},
        [this] {
            editor().applyLater(Tr::tr("Merge Down"), [ref = layer()](const Scene& scene, const Progress& progress) {
                return mergeDown(scene, ref, progress);
            });
        },
        [this] { return static_cast<bool>(layer()); });
    add(
        {"layer.flatten", Tr::tr("F&latten")},
        [this] {
            editor().applyLater(
                Tr::tr("Flatten"), [id = document().currentCharacter()->id,
                                    known = document().caches()](const Scene& scene, const Progress& progress) {
                    // Feet that are planted in the scene depend on a flight that carries the figure.
                    const bool isCarried = scene.at(id).parent || !scene.at(id).attachments.empty();
                    return flatten(scene, id, {}, isCarried ? completeCaches(scene, known, progress) : known, progress);
                });
        },
        [this] { return document().currentCharacter() && isLayered(*document().currentCharacter()); });
}

void CharacterMenu::importClips(const QStringList& paths) {
    const std::vector<Clip> clips = files_.readClips(paths, true);
    document().apply(Tr::tr("Import Clips"), addClips(scene(), clips));
}

void CharacterMenu::addStrips(PartRef row, double time, const std::vector<Clip>& clips) {
    if (clips.empty() || !scene().find(row.object))
        return;
    // What takes long is remembered, so the edit is then made again on the scene as it has become.
    runInBackground(
        &editor().window, Tr::tr("Add Strips"),
        [=, before = scene()](const Progress& /*progress*/) { addStripsInTurn(before, row, clips, time); },
        [=, this] {
            LaneEdit edit = addStripsInTurn(scene(), row, clips, time);
            document().apply(Tr::tr("Add Strips"), std::move(edit.scene), {{{row.object}}, std::move(edit.items)});
        });
}

} // namespace marey
