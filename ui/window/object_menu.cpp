#include "ui/window/object_menu.h"

#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/view/dropping.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/window/view_menu.h"

namespace marey {

ObjectMenu::ObjectMenu(const Editor& editor) : Menu(Tr::tr("&Object"), editor) {
    const auto hasObjects = [this] { return !document().selectedObjects().empty(); };
    const auto children = [this] {
        return selectedWhere([](const Object& object) { return static_cast<bool>(object.parent); });
    };
    const auto carried = [this] {
        return selectedWhere(
            [this](const Object& object) { return attachmentAt(scene(), object.id, document().frame()).has_value(); });
    };

    addGizmos();
    add(
        {"object.drop", Tr::tr("Drop to the Surface &Below"), "Shift+End"},
        [this] {
            document().setValues(Tr::tr("Drop"), dropObjects(document().posedNow(), document().selectedObjects()));
        },
        hasObjects);
    addSeparator();
    add({"object.group", Tr::tr("&Group"), "Ctrl+G", "group"}, [this] { group(); }, hasObjects);
    add(
        {"object.ungroup", Tr::tr("&Ungroup: Delete, Keeping Children"), "Ctrl+Shift+G; Shift+Del"},
        [this] { ungroup(); },
        [this] {
            return !selectedWhere([this](const Object& object) {
                        return std::ranges::any_of(scene().objects, [&](const Shared<Object>& other) {
                            return other->parent.object == object.id;
                        });
                    }).empty();
        });
    addSeparator();
    add(
        {"object.parent", Tr::tr("&Parent to Last Selected"), "Ctrl+P"},
        [this] {
            document().apply(Tr::tr("Set Parent"), reparent(document().now(), topmost(scene(), allButLast()),
                                                            document().selection().current()));
        },
        [this] { return !allButLast().empty(); });
    add(
        {"object.unparent", Tr::tr("&Clear Parent"), "Ctrl+Shift+P"},
        [=, this] { document().apply(Tr::tr("Clear Parent"), reparent(document().now(), children(), {})); },
        [=] { return !children().empty(); });
    addSeparator();
    add({"object.attach", Tr::tr("&Attach for a Time…"), "Shift+A", "attach"}, [this] { askAttachment(); }, hasObjects);
    add(
        {"object.putDown", Tr::tr("Put &Down Here"), "Shift+D"},
        [=, this] {
            if (carried().empty())
                throw Error(Tr::tr("Nothing that is selected is attached on this frame."));
            Scene result = scene();
            for (const ObjectId id : carried())
                result = putDown(result, id, document().frame());
            document().apply(Tr::tr("Put Down"), std::move(result));
        },
        [this] { return !selectedWhere([](const Object& object) { return !object.attachments.empty(); }).empty(); });
    addSeparator();
    addSwitch(
        {"object.lock", Tr::tr("&Locked"), "Ctrl+Shift+L"},
        [this] { return document().currentObject() && document().currentObject()->locked; },
        [this](bool on) {
            document().apply(on ? Tr::tr("Lock") : Tr::tr("Unlock"),
                             withLocks(scene(), document().selectedObjects(), on));
        },
        hasObjects);
}

void ObjectMenu::addGizmos() {
    ViewState& view = editor().view;
    const auto addGizmo = [&](const Command& command, GizmoMode mode) {
        addSwitch(
            command, [&view, mode] { return view.handling().gizmo == mode; },
            [&view, mode](bool /*on*/) { view.changeHandling([&](Handling& handling) { handling.gizmo = mode; }); });
    };
    addGizmo({"tool.select", Tr::tr("Select"), "W", "select"}, GizmoMode::None);
    addGizmo({"tool.move", Tr::tr("&Move"), "G", "move"}, GizmoMode::Move);
    addGizmo({"tool.rotate", Tr::tr("&Rotate"), "R", "rotate"}, GizmoMode::Rotate);
    addGizmo({"tool.scale", Tr::tr("&Scale"), "B", "scale"}, GizmoMode::Scale);
    addSeparator();
    addSwitch(
        {"tool.local", Tr::tr("Local A&xes"), ",", "local"},
        [&view] { return view.handling().axes == GizmoAxes::Local; },
        [&view](bool on) {
            view.changeHandling([&](Handling& handling) { handling.axes = on ? GizmoAxes::Local : GizmoAxes::World; });
        });
    addHandlingSwitch(*this, view, {"tool.snap", Tr::tr("S&nap to Grid"), "Shift+G", "snap"}, &Handling::snaps);
    addHandlingSwitch(*this, view, {"tool.drop", Tr::tr("&On Surfaces"), "Shift+B", "surface"},
                      &Handling::dropsOnSurfaces);
}

std::vector<ObjectId> ObjectMenu::allButLast() const {
    return selectedWhere([this](const Object& object) { return object.id != document().selection().current().object; });
}

std::vector<ObjectId> ObjectMenu::selectedWhere(const std::function<bool(const Object&)>& test) const {
    std::vector<ObjectId> ids = document().selectedObjects();
    std::erase_if(ids, [&](ObjectId id) { return !test(scene().at(id)); });
    return ids;
}

void ObjectMenu::group() {
    Scene result = groupObjects(document().now(), document().selectedObjects());
    const NodeRef group{result.objects.back()->id};
    document().apply(Tr::tr("Group Objects"), std::move(result), {{group}});
}

void ObjectMenu::ungroup() {
    const std::vector<ObjectId> ids = document().selectedObjects();
    Selection freed;
    for (const Shared<Object>& object : scene().objects)
        if (std::ranges::count(ids, object->parent.object) > 0)
            freed.nodes.push_back({object->id});
    document().apply(Tr::tr("Ungroup"), removeKeepingChildren(document().now(), ids), std::move(freed));
}

void ObjectMenu::askAttachment() {
    // With a second thing selected, that is the holder.
    const bool hasHolder = !allButLast().empty();
    const std::vector<ObjectId> ids = topmost(scene(), hasHolder ? allButLast() : document().selectedObjects());
    const SceneSettings& settings = scene().settings;
    const TimeSpan span = document().tools().markedSpan().value_or(TimeSpan{document().playhead(), settings.endTime()});
    const ParamSpec holder = specsOf<Attachment>().front();
    auto* dialog = new FormDialog(Tr::tr("Attach “%1”").arg(scene().at(ids.front()).name), Tr::tr("Attach"),
                                  withFrameRows({holder}), {}, &editor().window);
    dialog->form().offerObjects(scene(), ids.front());
    dialog->form().setValues({{holder.key, hasHolder ? document().selection().current() : NodeRef{}},
                              {"first", settings.frameAt(span.start)},
                              {"last", settings.frameAt(span.end)}});
    dialog->showNote(Tr::tr("It is picked up where it is on the first frame, and stays where it is left on the last."),
                     false);
    dialog->setAction([this, dialog, ids, key = holder.key] {
        const Values& values = dialog->form().values();
        Scene result = scene();
        Selection attached;
        for (const ObjectId id : ids) {
            result = attach(result, id, values[key].toReference(), {values["first"].toInt(), values["last"].toInt()});
            attached.nodes.push_back({id});
        }
        document().apply(Tr::tr("Attach"), std::move(result), std::move(attached));
        return true;
    });
    dialog->open();
}

} // namespace marey
