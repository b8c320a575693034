#include "ui/window/camera_menu.h"

#include "core/edit/camera_edits.h"
#include "core/edit/channels.h"
#include "core/edit/edits.h"
#include "core/keys/key_styles.h"
#include "core/library/catalogue.h"
#include "ui/dialogs/camera_dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace marey {

CameraMenu::CameraMenu(const Editor& editor) : Menu(Tr::tr("&Camera"), editor) {
    ViewState& view = editor.view;
    const auto hasCamera = [this] { return !scene().cameras().empty(); };
    addSwitch(
        {"tool.lookThrough", Tr::tr("&Look Through Camera"), "0; Num+Ins", "camera"},
        [&view] { return view.settings().eye == Eye::Camera && view.camera() != ObjectId::None; },
        [this, &view](bool on) { view.lookThrough(on ? Eye::Camera : Eye::WorkingView, chosen()); }, hasCamera);
    addSwitch(
        {"camera.throughCuts", Tr::tr("Look Through the C&uts"), "9"},
        [&view] { return view.settings().eye == Eye::Cuts && view.camera() != ObjectId::None; },
        [&view](bool on) { view.lookThrough(on ? Eye::Cuts : Eye::WorkingView); },
        [this] { return !scene().cuts.empty(); });
    addSwitch(
        {"camera.lock", Tr::tr("Lock Against &Navigation"), "Shift+X"},
        [=, this] { return hasCamera() && cameraOf(scene().at(viewedOrChosen())).navigationLock; },
        [this](bool on) {
            document().setValues(Tr::tr("Lock Camera"), {{{viewedOrChosen()}, keys::navigationLock, on}});
        },
        hasCamera);
    addGuides();
    addLenses();
    addSeparator();
    add({"camera.keyFromView", Tr::tr("&Key Camera from View"), "Ctrl+K"}, [this] { keyFromView(); });
    add(
        {"camera.cut", Tr::tr("&Cut to Camera Here"), "X", "cut"},
        [this] { document().apply(Tr::tr("Cut to Camera"), addCut(scene(), chosen(), document().playhead())); },
        hasCamera);
    addPathShapes();
    addSeparator();
    add({"camera.path", Tr::tr("&Path Between…")},
        [this] { showPathDialog(&this->editor().window, document(), chosenOrNew()); });
    add({"camera.table", Tr::tr("Bryce &Table…")},
        [this] { showBryceTable(&this->editor().window, document(), chosenOrNew()); });
    add(
        {"camera.paste", Tr::tr("Paste &Bryce Rows at Playhead")},
        [this] { keyBryceText(document(), chosen(), QGuiApplication::clipboard()->text()); }, hasCamera);
}

ObjectId CameraMenu::chosen() const {
    return editor().view.chosenCamera();
}

ObjectId CameraMenu::viewedOrChosen() const {
    const ObjectId viewed = editor().view.camera();
    return viewed != ObjectId::None ? viewed : chosen();
}

ObjectId CameraMenu::chosenOrNew() {
    if (scene().cameras().empty())
        editor().addAndSelect(cameraAt(editor().view.orbit()));
    return chosen();
}

void CameraMenu::addGuides() {
    Menu* guides = addSubmenu(Tr::tr("&Guides"));
    const auto set = [this](auto field, auto value) {
        Scene guided = scene();
        guided.settings.*field = value;
        document().apply(Tr::tr("Change Guides"), std::move(guided));
    };
    for (const auto& [command, field] :
         {std::pair{Command{"guides.thirds", Tr::tr("Thirds")}, &SceneSettings::thirds},
          std::pair{Command{"guides.safe", Tr::tr("Safe Areas")}, &SceneSettings::safeAreas}})
        guides->addSwitch(
            command, [this, field = field] { return scene().settings.*field; },
            [set, field = field](bool on) { set(field, on); });
    guides->addSeparator();
    for (const Vec2& sides : {Vec2(2.39, 1), Vec2(1.85, 1), Vec2(16, 9), Vec2(4, 3), Vec2(1, 1), Vec2(9, 16)}) {
        const double aspect = sides.x() / sides.y();
        guides->addSwitch(
            {qPrintable(QString("mask.%1:%2").arg(sides.x()).arg(sides.y())),
             Tr::tr("Mask to %1:%2").arg(QLocale().toString(sides.x())).arg(sides.y())},
            [this, aspect] { return scene().settings.aspectMask == aspect; },
            [set, aspect](bool on) { set(&SceneSettings::aspectMask, on ? aspect : 0); });
    }
}

void CameraMenu::addLenses() {
    Menu* lenses = addSubmenu(Tr::tr("L&ens"));
    for (const int millimetres : {14, 18, 24, 28, 35, 50, 85, 135, 200}) {
        lenses->addSwitch(
            {qPrintable(QString("lens.%1").arg(millimetres)), Tr::tr("%1 mm").arg(millimetres)},
            [this, millimetres] {
                const Object* camera = document().posedScene().find(chosen());
                return camera && document().posedNow().dataOf<Camera>(*camera).focalLength == millimetres;
            },
            [this, millimetres](bool /*on*/) {
                document().setValues(Tr::tr("Change Lens"),
                                     {{{chosen()}, keys::focalLength, static_cast<double>(millimetres)}});
            },
            [this] { return chosen() != ObjectId::None; });
    }
}

void CameraMenu::addPathShapes() {
    Menu* shapes = addSubmenu(Tr::tr("Path &Shape"));
    const auto path = [this] { return LaneAddress{chosen(), {objectNode, keys::position}}; };
    for (const Interpolation shape : {Interpolation::Linear, Interpolation::CatmullRom, Interpolation::Bezier}) {
        const Choice& choice = choiceFor(shape, interpolationChoices());
        const auto reshaped = [=](const Track& track, const ChosenKeys& /*keys*/) {
            return withInterpolation(track, shape);
        };
        shapes->addSwitch(
            {qPrintable(QString("path.") + choice.key),
             shape == Interpolation::Linear ? Tr::tr("Straight") : translated(choice.label)},
            [=, this] {
                const std::optional<TrackView> view = findTrack(scene(), path());
                return view && hasInterpolation(*view->track, {}, shape);
            },
            [=, this](bool /*on*/) {
                document().apply(Tr::tr("Change Interpolation"), restyleTracks(scene(), {{path(), {}}}, reshaped));
            },
            [=, this] { return findTrack(scene(), path()).has_value(); });
    }
}

void CameraMenu::keyFromView() {
    const Orbit view = editor().view.orbit();
    const double time = document().playhead();
    Scene keyed = scene().cameras().empty() ? addObject(scene(), cameraAt(view)) : document().posedScene();
    const ObjectId camera = scene().cameras().empty() ? keyed.objects.back()->id : chosen();
    for (const ValueEdit& edit :
         placeCamera({keyed, time, document().caches()}, camera, view.perspective(), camera == editor().view.camera()))
        keyed = keyValue(std::move(keyed), edit.node, edit.key, edit.value, time);
    document().apply(Tr::tr("Key Camera from View"), std::move(keyed), {{{camera}}});
}

} // namespace marey
