#include "ui/window/edit_menu.h"

#include "core/edit/channels.h"
#include "core/edit/edits.h"
#include "core/edit/parenting.h"
#include "core/edit/route/route_edits.h"
#include "core/edit/route/route_lanes.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/outliner/outliner.h"
#include "ui/window/preferences.h"

namespace marey {

EditMenu::EditMenu(const Editor& editor, Outliner& outliner) : Menu(Tr::tr("&Edit"), editor) {
    const auto hasKeys = [this] { return !document().selection().items.empty(); };
    const auto hasNode = [this] { return !document().selection().nodes.empty(); };
    const auto hasEither = [=, this] { return hasKeys() || !document().selectedObjects().empty(); };
    const auto copy = [this] { clipboard_ = copyItems(scene(), document().selection().items); };
    connect(&document(), &Document::changed, this, [this](Change change) {
        if (change.scene || change.selection)
            justDeletedKeys_ = false;
    });
    addHistory();
    addSeparator();
    add(
        {"edit.cut", Tr::tr("Cu&t Keys"), "Ctrl+X"},
        [=, this] {
            copy();
            remove();
        },
        hasKeys);
    add({"edit.copy", Tr::tr("&Copy Keys"), "Ctrl+C"}, copy, hasKeys);
    add(
        {"edit.paste", Tr::tr("&Paste Keys at Playhead"), "Ctrl+V"}, [this] { paste(); },
        [this] { return !clipboard_.entries.empty(); });
    add({"edit.duplicate", Tr::tr("Dup&licate"), "Ctrl+D"}, [this] { duplicate(); }, hasEither);
    add({"edit.delete", Tr::tr("&Delete"), "Del"}, [this] { remove(); }, hasEither);
    add({"edit.scale", Tr::tr("&Scale Keys…")}, [this] { askScale(); }, hasKeys);
    for (const auto& [command, frames] :
         {std::pair{Command{"edit.earlier", Tr::tr("Move Keys a Frame Earlier"), "Alt+Left"}, -1},
          std::pair{Command{"edit.later", Tr::tr("Move Keys a Frame Later"), "Alt+Right"}, 1}})
        add(
            command,
            [this, frames = frames] {
                document().apply(Tr::tr("Move Keys"),
                                 shiftItems(scene(), document().selection().items, scene().settings.timeOf(frames)));
            },
            hasKeys);
    addSeparator();
    add(
        {"edit.selectHere", Tr::tr("Select Keys Here or Between Marks"), "A"},
        [this] {
            const TimeSpan here{document().playhead() - scene().settings.timeOf(1) / 2.01,
                                document().playhead() + scene().settings.timeOf(1) / 2.01};
            document().selectItems(itemsIn(scene(), scopeOf(document().selection().current()),
                                           document().tools().markedSpan().value_or(here)));
        },
        [this] { return !scene().objects.empty(); });
    add(
        {"edit.selectAll", Tr::tr("Select &All Keys"), "Ctrl+A"},
        [this] {
            const NodeRef current = document().selection().current();
            document().selectItems(itemsIn(scene(), scopeOf(current), {-2 * limits::time, 2 * limits::time}));
        },
        [this] { return !scene().objects.empty(); });
    add({"edit.cancel", Tr::tr("Cancel Drag or Deselect"), "Esc"}, [this] {
        if (document().inGesture())
            document().cancelGesture();
        else if (this->editor().view.routeDrawer() != ObjectId::None)
            this->editor().view.drawRoute(ObjectId::None);
        else if (document().hasUnkeyedPose())
            document().dropUnkeyedPose();
        else
            document().select({});
    });
    addSeparator();
    add({"edit.rename", Tr::tr("Re&name"), "F2"}, [&outliner] { outliner.beginRename(); }, hasNode);
    add({"edit.hide", Tr::tr("&Hide or Show"), "H"}, [this] { toggleHidden(); }, hasNode);
    addSeparator();
    add({"edit.sceneSettings", Tr::tr("Scene Settin&gs…"), "Ctrl+,"}, [this] { showSceneSettings(); });
    add({"edit.preferences", Tr::tr("Pre&ferences…")}, [editor] { showPreferences(editor); });
}

void EditMenu::addHistory() {
    QUndoStack* stack = &document().undoStack();
    QAction* undo = stack->createUndoAction(this, Tr::tr("&Undo"));
    undo->setObjectName("edit.undo");
    undo->setShortcut(QKeySequence("Ctrl+Z"));
    QAction* redo = stack->createRedoAction(this, Tr::tr("&Redo"));
    redo->setObjectName("edit.redo");
    redo->setShortcuts(QKeySequence::listFromString("Ctrl+Shift+Z; Ctrl+Y"));
    addActions({undo, redo});
}

void EditMenu::paste() {
    document().apply(Tr::tr("Paste Keys"),
                     pasteItems(scene(), clipboard_, document().playhead(), document().selection().current().object));
}

void EditMenu::duplicate() {
    if (const LaneSelection& keys = document().selection().items; !keys.empty())
        return document().apply(Tr::tr("Duplicate Keys"), duplicateItems(scene(), keys, document().playhead()));
    auto [result, copies] = duplicateAside(document().now(), document().selectedObjects());
    document().apply(Tr::tr("Duplicate"), std::move(result), {std::move(copies)});
}

void EditMenu::remove() {
    if (const PointRef point = document().selectedPoint()) {
        // The point before it takes over, so that the route's other points stay in sight.
        const Scene result = deleteItems(scene(), document().selection().items).scene;
        const Selection next{document().selection().nodes,
                             hasRoute(result, point.owner)
                                 ? itemsOfPoint(result, {point.owner, std::max(point.point - 1, 0)})
                                 : LaneSelection()};
        return document().apply(Tr::tr("Delete"), result, next.items.empty() ? Selection() : next);
    }
    if (const LaneSelection& keys = document().selection().items; !keys.empty()) {
        document().apply(Tr::tr("Delete Keys"), deleteItems(scene(), keys));
        justDeletedKeys_ = true;
        return;
    }
    if (std::exchange(justDeletedKeys_, false))
        return editor().announce(Tr::tr("No keys are selected. Press Delete again to delete the selected objects."));
    document().apply(Tr::tr("Delete"), removeObjects(document().now(), document().selectedObjects()));
}

void EditMenu::toggleHidden() {
    const bool visible =
        !isSwitchedOn(document().posedScene().at(document().currentObject()->id), document().playhead());
    ValueEdits edits;
    for (const NodeRef node : document().selection().nodes)
        edits.push_back({{node.object}, keys::visible, visible});
    document().setValues(visible ? Tr::tr("Show") : Tr::tr("Hide"), edits);
}

void EditMenu::askScale() {
    const ParamSpec factor{.key = "factor",
                           .label = QT_TRANSLATE_NOOP("Marey", "In time"),
                           .help = QT_TRANSLATE_NOOP(
                               "Marey", "2 takes twice as long, and 0.5 half as long. The first selected key stays."),
                           .unit = "×",
                           .min = 0.001,
                           .max = 1000};
    const ParamSpec valueFactor{
        .key = "value_factor",
        .label = QT_TRANSLATE_NOOP("Marey", "In value"),
        .help = QT_TRANSLATE_NOOP("Marey", "2 swings twice as far about each curve's middle, and −1 turns it over."),
        .unit = "×",
        .min = -1000,
        .max = 1000};
    auto* dialog = new FormDialog(Tr::tr("Scale Keys"), Tr::tr("Scale"), {factor, valueFactor},
                                  {{"factor", 1}, {"value_factor", 1}}, &editor().window);
    dialog->setAction([this, dialog] {
        const LaneSelection& keys = document().selection().items;
        const Values& values = dialog->form().values();
        const LaneEdit stretched =
            scaleItems(scene(), keys, spanOf(scene(), keys).value_or(TimeSpan{}).start, values["factor"].toDouble());
        document().apply(Tr::tr("Scale Keys"), scaleValues(stretched, values["value_factor"].toDouble()));
        return true;
    });
    dialog->open();
}

void EditMenu::showSceneSettings() {
    auto* dialog = new FormDialog(Tr::tr("Scene Settings"), Tr::tr("Apply"), specsOf<SceneSettings>(),
                                  valuesOf(scene().settings), &editor().window);
    const auto settings = std::make_shared<SceneSettings>(scene().settings);
    connect(&dialog->form(), &ParamForm::edited, dialog, [dialog, settings](const QString& key, const Value& value) {
        *settings = withSetting(*settings, key, value);
        dialog->form().setValues(valuesOf(*settings));
    });
    dialog->setAction([this, settings] {
        document().apply(Tr::tr("Scene Settings"), withSettings(scene(), *settings));
        return true;
    });
    dialog->open();
}

} // namespace marey
