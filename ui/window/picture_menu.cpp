#include "ui/window/picture_menu.h"

#include "core/edit/daytime.h"
#include "core/edit/edits.h"
#include "ui/dialogs/chronophotograph_dialog.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/widgets/messages.h"
#include "ui/window/preferences.h"

namespace marey {

PictureMenu::PictureMenu(const Editor& editor) : Menu(Tr::tr("P&icture"), editor) {
    addQualities();
    addSeparator();
    const auto show = [this](const QString& label, const SceneWith& holder) {
        document().apply(label, holder.scene, {{{holder.object}}});
    };
    add({"picture.environment", Tr::tr("Sky and &Ground"), "", "environment"},
        [=, this] { show(Tr::tr("Add Environment"), withEnvironment(scene(), document().playhead())); });
    add({"picture.sun", Tr::tr("&Sun")}, [=, this] { show(Tr::tr("Add Sun"), withSun(scene())); });
    addTimesOfDay();
    addEnvironmentSwitch({"picture.outlines", Tr::tr("&Outlines")}, "outlines");
    addEnvironmentSwitch({"picture.ground", Tr::tr("&Endless Ground")}, "ground");
    addSeparator();
    add({"picture.reference", Tr::tr("&Reference on a Plane…")}, [this] { addReference(ObjectId::None); });
    add(
        {"picture.plate", Tr::tr("Reference &behind the Camera…")},
        [this] { addReference(this->editor().view.chosenCamera()); }, [this] { return !scene().cameras().empty(); });
    addSeparator();
    add(
        {"picture.chronophotograph", Tr::tr("&Chronophotograph…")},
        [editor] {
            showChronophotographDialog(&editor.window, editor.document, editor.view,
                                       [editor](const QString& text) { editor.announce(text); });
        },
        [this] { return !scene().objects.empty(); });
}

void PictureMenu::addQualities() {
    for (const auto& [command, quality] :
         {std::pair{Command{"quality.draft", Tr::tr("&Draft Quality"), "F5"}, Quality::Draft},
          std::pair{Command{"quality.normal", Tr::tr("&Normal Quality"), "F6"}, Quality::Normal},
          std::pair{Command{"quality.best", Tr::tr("Best &Quality"), "F7"}, Quality::Best}})
        addSwitch(
            command, [this, quality = quality] { return editor().view.quality() == quality; },
            [this, quality = quality](bool /*on*/) { preferQuality(editor(), quality); });
}

void PictureMenu::addTimesOfDay() {
    Menu* times = addSubmenu(Tr::tr("&Time of Day"));
    // Degrees; beyond 90, the sun has passed over to the other side.
    for (const auto& [command, height] : {std::pair{Command{"daytime.dawn", Tr::tr("Dawn")}, 3.0},
                                          std::pair{Command{"daytime.morning", Tr::tr("Morning")}, 25.0},
                                          std::pair{Command{"daytime.noon", Tr::tr("Noon")}, 65.0},
                                          std::pair{Command{"daytime.evening", Tr::tr("Evening")}, 166.0},
                                          std::pair{Command{"daytime.dusk", Tr::tr("Dusk")}, 177.0},
                                          std::pair{Command{"daytime.night", Tr::tr("Night")}, 215.0}})
        times->add(command, [this, height = height] {
            document().apply(Tr::tr("Change Time of Day"), withSunHeight(document().now(), height).scene);
        });
}

void PictureMenu::addEnvironmentSwitch(const Command& command, const char* key) {
    addSwitch(
        command, [this, key] { return valuesOf(environmentAt(document().now()))[key].toBool(); },
        [this, key](bool on) {
            const auto [with, id] = withEnvironment(scene(), document().playhead());
            document().apply(Tr::tr("Change Environment"),
                             setValue({with, document().playhead(), document().caches()}, {{id}, key, on}));
        });
}

void PictureMenu::addReference(ObjectId camera) {
    const QString path =
        askFileToRead(&editor().window, Tr::tr("Reference Picture"), Tr::tr("Pictures") + " (*.png *.jpg *.jpeg)");
    if (path.isEmpty())
        return;
    Warnings warnings;
    Object picture = *readScene(path, {}, warnings).objects.front();
    const Outlook outlook = editor().view.outlook();
    picture.placement.position += outlook.ground;
    picture.placement.rotation.y() = outlook.view.yaw;
    std::get<Prop>(picture.data).behind = {camera};
    editor().addAndSelect(std::move(picture));
    if (camera != ObjectId::None && editor().view.camera() != camera)
        editor().view.lookThrough(Eye::Camera, camera);
    showWarnings(&editor().window, warnings);
}

} // namespace marey
