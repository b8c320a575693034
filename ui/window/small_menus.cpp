#include "ui/window/small_menus.h"

#include "core/edit/edits.h"
#include "core/library/catalogue.h"
#include "ui/dialogs/cleanup_dialog.h"
#include "ui/widgets/colours.h"
#include "ui/window/command_palette.h"
#include "ui/window/manual.h"
#include "ui/window/preferences.h"
#include "ui/window/shortcuts.h"

#include <QMessageBox>

namespace marey {

Menu* makeAddMenu(const Editor& editor, const std::function<void()>& swarmAdded) {
    auto* menu = new Menu(Tr::tr("&Add"), editor);
    for (const Addable& addable : addables()) {
        menu->add({qPrintable(QString("add.") + addable.key), translated(addable.label), "", addable.kind},
                  [editor, swarmAdded, &addable] {
                      const Document& document = editor.document;
                      Object object = suitedTo(addable.make(document.scene(), editor.view.outlook()), document.scene(),
                                               document.selection().nodes);
                      const bool swarm = isSwarm(object);
                      if (swarm)
                          assignStaticValues(
                              object,
                              {{"tweener", choiceFor(Preferences::load().tweener, interpolationChoices()).key}});
                      const ObjectId added = editor.addAndSelect(std::move(object));
                      if (swarm) {
                          editor.view.frameSwarm(added);
                          swarmAdded();
                      }
                  });
    }
    return menu;
}

Menu* makeCleanupMenu(const Editor& editor) {
    auto* menu = new Menu(Tr::tr("C&lean Up"), editor);
    const auto hasCharacter = [editor] { return editor.document.currentCharacter() != nullptr; };
    menu->add(
        {"clean.health", Tr::tr("Health Report") + "…", "Ctrl+H"},
        [editor] {
            showHealthReport(&editor.window, editor.document, editor.playback, editor.document.currentCharacter()->id);
        },
        hasCharacter);
    for (const CleanupTool& tool : cleanupTools()) {
        if (tool.startsGroup)
            menu->addSeparator();
        menu->add(
            {qPrintable(QString("clean.") + tool.key), translated(tool.label) + "…"},
            [editor, &tool] {
                showCleanupDialog(&editor.window, editor.document, editor.document.currentStrip(), tool);
            },
            hasCharacter);
    }
    menu->addSeparator();
    Menu* contacts = menu->addSubmenu(Tr::tr("Plant or Lift Between Marks"));
    for (const Choice& point : footPointChoices())
        contacts->add(
            {qPrintable(QString("contact.") + point.key), translated(point.label)},
            [&document = editor.document, &point] {
                const LaneAddress lane =
                    contactsLane(document.currentCharacter()->id, choiceOf<FootPoint>(point.key, footPointChoices()));
                document.apply(Tr::tr("Change Contact"),
                               toggleItem(document.scene(), lane, document.tools().markedSpan().value_or(TimeSpan{})));
            },
            [=] { return hasCharacter() && editor.document.tools().markedSpan(); });
    return menu;
}

Menu* makePlaybackMenu(const Editor& editor) {
    auto* menu = new Menu(Tr::tr("&Playback"), editor);
    Playback& playback = editor.playback;
    Document& document = editor.document;
    const auto jump = [&](int frame) { playback.step(frame - document.frame()); };
    menu->add({"play.start", Tr::tr("Go to &Start"), "Home", "start"},
              [&playback, jump] { jump(playback.loop().first); });
    menu->add({"play.previousKey", Tr::tr("Previous Key"), "Ctrl+Left", "previous-key"},
              [&playback] { playback.stepToKey(-1); });
    menu->add({"play.back", Tr::tr("One Frame &Back"), "Left", "back"}, [&playback] { playback.step(-1); });
    QAction* play =
        menu->add({"play.toggle", Tr::tr("&Play or Pause"), "Space", "play"}, [&playback] { playback.toggle(); });
    menu->add({"play.forward", Tr::tr("One Frame &Forward"), "Right", "forward"}, [&playback] { playback.step(1); });
    menu->add({"play.nextKey", Tr::tr("Next Key"), "Ctrl+Right", "next-key"}, [&playback] { playback.stepToKey(1); });
    menu->add({"play.end", Tr::tr("Go to &End"), "End", "end"}, [&playback, jump] { jump(playback.loop().last); });
    QObject::connect(&playback, &Playback::changed, play,
                     [&playback, play] { play->setIcon(iconNamed(playback.isPlaying() ? "pause" : "play")); });
    menu->addSeparator();
    menu->add({"play.loopFrom", Tr::tr("Loop from Here"), "["}, [&] {
        playback.setLoop(FrameRange{document.frame(), std::max(document.frame(), playback.loop().last)});
    });
    menu->add({"play.loopTo", Tr::tr("Loop to Here"), "]"},
              [&] { playback.setLoop(FrameRange{playback.loop().first, document.frame()}); });
    menu->add(
        {"play.loopAll", Tr::tr("Loop the Whole Scene"), "\\"}, [&] { playback.setLoop(std::nullopt); },
        [&] { return playback.loop() != document.scene().settings.range(); });
    menu->addSeparator();
    menu->add(
        {"play.slower", Tr::tr("Slower"), "<"}, [&] { playback.setSpeed(playback.speed() / 2); },
        [&] { return playback.speed() > Playback::minSpeed; });
    menu->add(
        {"play.faster", Tr::tr("Faster"), ">"}, [&] { playback.setSpeed(playback.speed() * 2); },
        [&] { return playback.speed() < Playback::maxSpeed; });
    return menu;
}

Menu* makeHelpMenu(const Editor& editor) {
    auto* menu = new Menu(Tr::tr("&Help"), editor);
    menu->add({"help.find", Tr::tr("&Find a Command…"), "F3"}, [editor] { showCommandPalette(editor.window); });
    menu->add({"help.manual", Tr::tr("&Manual"), "F1"}, [editor] { showManual(&editor.window, "README.md"); });
    menu->add({"help.tutorial", Tr::tr("&Tutorial")}, [editor] { showManual(&editor.window, "docs/tutorial.md"); });
    menu->add({"help.shortcuts", Tr::tr("Keyboard Shortcuts"), "Ctrl+F1"},
              [editor] { showShortcuts(editor.window, &editor.window); });
    menu->addSeparator();
    menu->add({"help.about", Tr::tr("&About Marey")}, [editor] {
        QMessageBox::about(
            &editor.window, Tr::tr("About Marey"),
            Tr::tr("Marey %1\n\nAn animation editor for blocking out a shot, named after Étienne-Jules Marey.")
                .arg(MAREY_VERSION));
    });
    return menu;
}

} // namespace marey
