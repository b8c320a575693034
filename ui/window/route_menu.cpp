#include "ui/window/route_menu.h"

#include "core/edit/character/clip_edits.h"
#include "core/edit/character/strip_edits.h"
#include "core/edit/edits.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/route/route_lanes.h"
#include "core/skeleton/walker.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/window/file_menu.h"

namespace marey {

RouteMenu::RouteMenu(const Editor& editor, FileMenu& files) : Menu(Tr::tr("&Route"), editor), files_(files) {
    const auto hasOne = [this] { return static_cast<bool>(document().currentRoute()); };
    const auto isWalked = [this] { return document().currentRoute().isStrip(); };
    addSwitch(
        {"tool.route", Tr::tr("&Draw Route"), "D", "route"},
        [editor] { return editor.view.routeDrawer() != ObjectId::None; },
        [this, editor](bool on) { on ? beginDrawing() : editor.view.drawRoute(ObjectId::None); });
    add({"route.files", Tr::tr("Walk with Clips from &Files…")}, [this] { walkWithFiles(); }, isWalked);
    addSwitch(
        {"route.tie", Tr::tr("Tie the &End to the Next Pin")},
        [=, this] { return isWalked() && stripAt(scene(), document().currentRoute()).tied; },
        [this](bool on) {
            const PartRef strip = document().currentRoute();
            document().setValues(Tr::tr("Tie the end"), {{{strip.object}, "tied", on, strip}});
        },
        isWalked);
    add(
        {"route.reverse", Tr::tr("Re&verse Route")},
        [this] {
            document().apply(Tr::tr("Reverse Route"), withRouteReversed(document().now(), document().currentRoute()),
                             {document().selection().nodes});
        },
        hasOne);
    add(
        {"route.delete", Tr::tr("Delete &Route")},
        [this] {
            document().apply(Tr::tr("Delete Route"), withRoute(scene(), document().currentRoute(), {}),
                             {document().selection().nodes});
        },
        hasOne);
    addSeparator();
    add({"route.previous", Tr::tr("Select the &Previous Point"), "Alt+Up"}, [this] { selectPoint(-1); }, hasOne);
    add({"route.next", Tr::tr("Select the &Next Point"), "Alt+Down"}, [this] { selectPoint(1); }, hasOne);
    addPointSwitch({"route.corner", Tr::tr("&Corner"), "Shift+C"}, "corner", true, false);
    addPointSwitch({"route.timed", Tr::tr("&Timed"), "Shift+T"}, "timed", true, false);
    addPointSwitch({"route.wait", Tr::tr("&Wait"), "Shift+W"}, "wait", 1.0, 0);
}

void RouteMenu::beginDrawing() {
    editor().playback.setPlaying(false);
    if (!document().currentObject() && scene().characters().empty()) {
        Scene result = addObject(scene(), characterObject(Tr::tr("Walker"), figureOf(standingTake())));
        const NodeRef walker{result.objects.back()->id};
        document().apply(Tr::tr("Add %1").arg(Tr::tr("Walker")), std::move(result), {{walker}});
        editor().view.change([](ViewSettings& view) {
            view.orbit = {Vec3::Zero(), 30, 35, 11};
            view.followed = {};
        });
    }
    const Object* object = document().currentObject() ? document().currentObject() : document().currentCharacter();
    if (!object)
        throw Error(Tr::tr("Select the character or the object that is to follow the route."));
    if (scene().isLocked(object->id))
        throw Error(Tr::tr("“%1” is locked, and this would change it.").arg(object->name));
    const ObjectId id = object->id;
    const bool needsGaits = isCharacter(*object) && !document().currentRoute();
    editor().view.drawRoute(id);
    // Reading the clips as gaits takes a moment, and is remembered for the first click.
    if (needsGaits)
        runInBackground(
            &editor().window, Tr::tr("Draw Route"),
            [before = scene(), id](const Progress& /*progress*/) { usualGaits(before, id); }, [] {},
            [this] { editor().view.drawRoute(ObjectId::None); });
}

void RouteMenu::addPointSwitch(const Command& command, const char* key, const Value& on, const Value& off) {
    addSwitch(
        command,
        [=, this] {
            return document().selectedPoint() && pointValues(document().now(), document().selectedPoint())[key] != off;
        },
        [=, this, label = QString(command.text).remove('&')](bool wanted) {
            document().apply(label, setPointValue(document().now(), document().selectedPoint(), key, wanted ? on : off),
                             document().selection());
        },
        [this] { return static_cast<bool>(document().selectedPoint()); });
}

void RouteMenu::selectPoint(int step) {
    const PartRef owner = document().currentRoute();
    const int count = routeAt(scene(), owner).route.size();
    const PointRef selected = document().selectedPoint();
    const int point = selected ? selected.point + step : std::min(step, 0);
    document().select({{{owner.object}}, itemsOfPoint(scene(), {owner, (point + count) % count})});
}

void RouteMenu::walkWithFiles() {
    const PartRef strip = document().currentRoute();
    const std::vector<Clip> clips =
        files_.readClips(askFilesToRead(&editor().window, Tr::tr("Walk with"), readableFilters(true)));
    if (clips.empty() || !hasRoute(scene(), strip))
        return;
    editor().applyLater(
        Tr::tr("Choose Clips"),
        [=](const Scene& scene, const Progress& /*progress*/) { return withGaitsAdded(scene, strip, clips); },
        [=, this] { document().select({{{strip.object}}, {{stripsLane(strip.object, strip.layer), {strip.strip}}}}); });
}

} // namespace marey
