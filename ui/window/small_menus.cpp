#include "ui/window/small_menus.h"

#include "core/edit/edits.h"
#include "core/library/catalogue.h"
#include "ui/charts/curve_editor.h"
#include "ui/dialogs/cleanup_dialog.h"
#include "ui/timeline/timeline.h"
#include "ui/widgets/colours.h"
#include "ui/window/manual.h"
#include "ui/window/preferences.h"
#include "ui/window/shortcuts.h"

#include <QMessageBox>

namespace marey {

namespace {

constexpr double degreesPerPress = 10;

void addNavigation(Menu& menu, ViewState& view) {
    const auto addMove = [&](const Menu::Command& command, double yaw, double pitch, double zoom) {
        menu.add(command, [=, &view] {
            view.navigate([=](const Orbit& orbit) { return orbit.turned(yaw, pitch).zoomed(zoom); });
        });
    };
    // "Num+Left" and its like are what the keypad sends while Num Lock is off.
    addMove({"view.left", Tr::tr("Pan Left Around"), "4; Num+Left"}, -degreesPerPress, 0, 1);
    addMove({"view.right", Tr::tr("Pan Right Around"), "6; Num+Right"}, degreesPerPress, 0, 1);
    addMove({"view.up", Tr::tr("Tilt Up"), "8; Num+Up"}, 0, degreesPerPress, 1);
    addMove({"view.down", Tr::tr("Tilt Down"), "2; Num+Down"}, 0, -degreesPerPress, 1);
    const auto addSlide = [&](const Menu::Command& command, const Vec2& way) {
        menu.add(command, [way, &view] {
            view.navigate([&](const Orbit& orbit) { return orbit.panned(0.05 * orbit.distance * way); });
        });
    };
    addSlide({"view.slideLeft", Tr::tr("Slide Left"), "Ctrl+4"}, {-1, 0});
    addSlide({"view.slideRight", Tr::tr("Slide Right"), "Ctrl+6"}, {1, 0});
    addSlide({"view.slideUp", Tr::tr("Slide Up"), "Ctrl+8"}, {0, 1});
    addSlide({"view.slideDown", Tr::tr("Slide Down"), "Ctrl+2"}, {0, -1});
    addMove({"view.zoomIn", Tr::tr("Zoom In"), "+; ="}, 0, 0, 0.8);
    addMove({"view.zoomOut", Tr::tr("Zoom Out"), "-"}, 0, 0, 1.25);
    menu.add({"view.reset", Tr::tr("Default View"), "5; Num+Clear"}, [&view] { view.reset(); });
    menu.add({"view.frame", Tr::tr("&Frame Selection"), "F"}, [&view] { view.frameSelection(); });
}

void addViewSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool ViewSettings::* field) {
    menu.addSwitch(
        command, [&view, field] { return view.settings().*field; },
        [&view, field](bool on) { view.change([&](ViewSettings& settings) { settings.*field = on; }); });
}

} // namespace

Menu* makeAddMenu(const Editor& editor, const std::function<void()>& swarmAdded) {
    auto* menu = new Menu(Tr::tr("&Add"), editor);
    for (const Addable& addable : addables()) {
        menu->add({qPrintable(QString("add.") + addable.key), translated(addable.label), "", addable.kind}, [editor,
                                                                                                             swarmAdded,
                                                                                                             &addable] {
            Document& document = editor.document;

            Object object = suitedTo(addable.make(document.scene(), editor.view.orbit()), document.scene(),
                                     document.selection().nodes);
            const bool swarm = isSwarm(object);
            if (swarm)
                assignStaticValues(object,
                                   {{"tweener", choiceFor(Preferences::load().tweener, interpolationChoices()).key}});
            const Scene result = addObject(document.scene(), std::move(object));
            document.apply(Tr::tr("Add %1").arg(result.objects.back()->name), result, {{{result.objects.back()->id}}});
            if (swarm) {
                editor.view.frameSwarm(result.objects.back()->id);
                swarmAdded();
            }
        });
    }
    return menu;
}

Menu* makeViewMenu(const Editor& editor, Timeline& timeline, CurveEditor& curves) {
    auto* menu = new Menu(Tr::tr("&View"), editor);
    ViewState& view = editor.view;
    addNavigation(*menu, view);
    menu->addSeparator();
    menu->addSwitch(
        {"view.follow", Tr::tr("Follow the &Root"), "Shift+F"}, [&view] { return view.isFollowing(); },
        [&view](bool on) { view.setFollowing(on); },
        [editor] { return !editor.document.scene().characters().empty(); });
    addViewSwitch(*menu, view, {"view.paths", Tr::tr("End Effector &Paths"), "T"}, &ViewSettings::paths);
    menu->addSwitch(
        {"view.capsules", Tr::tr("Solid &Capsules"), "Z"},
        [&view] { return view.settings().figureStyle == FigureStyle::Capsules; },
        [&view](bool on) {
            view.change([&](ViewSettings& settings) {
                settings.figureStyle = on ? FigureStyle::Capsules : FigureStyle::Sticks;
            });
        });
    addViewSwitch(*menu, view, {"view.onionSkin", Tr::tr("O&nion Skin"), "O"}, &ViewSettings::onionSkin);
    addViewSwitch(*menu, view, {"view.overlays", Tr::tr("&Overlays"), "Shift+O"}, &ViewSettings::overlays);
    menu->addSeparator();
    const auto zoomTimeline = [editor, &timeline](double factor) {
        timeline.zoom(factor, timeline.timelineLayout().xOf(editor.document.playhead()));
    };
    menu->add({"timeline.zoomIn", Tr::tr("Zoom Timeline In"), "Ctrl++; Ctrl+="}, [=] { zoomTimeline(1.5); });
    menu->add({"timeline.zoomOut", Tr::tr("Zoom Timeline Out"), "Ctrl+-"}, [=] { zoomTimeline(1 / 1.5); });
    menu->add({"timeline.fit", Tr::tr("Fit Timeline and Curves"), "Ctrl+0"}, [&] {
        timeline.fit();
        curves.fit();
    });
    menu->addSwitch(
        {"timeline.seconds", Tr::tr("Ruler in &Seconds"), "Ctrl+T"}, [&timeline] { return timeline.showsSeconds(); },
        [&timeline](bool on) { timeline.setShowsSeconds(on); });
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
