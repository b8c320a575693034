#include "ui/window/view_menu.h"

#include "ui/charts/curve_editor.h"
#include "ui/timeline/timeline.h"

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
}

void addViewpoints(Menu& menu, ViewState& view) {
    const auto addSide = [&](const Menu::Command& command, int axis, bool opposite) {
        menu.add(command, [=, &view] { view.lookAlong(axis, opposite); });
    };
    addSide({"view.top", Tr::tr("Top"), "7; Num+Home"}, 1, false);
    addSide({"view.front", Tr::tr("Front"), "1; Num+End"}, 2, false);
    addSide({"view.side", Tr::tr("Right side"), "3; Num+PgDown"}, 0, false);
    addSide({"view.bottom", Tr::tr("Bottom"), "Ctrl+7"}, 1, true);
    addSide({"view.rear", Tr::tr("Rear"), "Ctrl+1"}, 2, true);
    addSide({"view.otherSide", Tr::tr("Left side"), "Ctrl+3"}, 0, true);
    menu.addSeparator();
    menu.addSwitch(
        {"view.flat", Tr::tr("Orthographic"), "Ctrl+5"},
        [&view] { return view.settings().orbit.flat && view.camera() == ObjectId::None; },
        [&view](bool on) { view.setFlat(on); });
}

void addViewSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool ViewSettings::* field) {
    menu.addSwitch(
        command, [&view, field] { return view.settings().*field; },
        [&view, field](bool on) { view.change([&](ViewSettings& settings) { settings.*field = on; }); });
}

} // namespace

void addHandlingSwitch(Menu& menu, ViewState& view, const Menu::Command& command, bool Handling::* field) {
    menu.addSwitch(
        command, [&view, field] { return view.handling().*field; },
        [&view, field](bool on) { view.changeHandling([&](Handling& handling) { handling.*field = on; }); });
}

Menu* makeViewMenu(const Editor& editor, Timeline& timeline, CurveEditor& curves) {
    auto* menu = new Menu(Tr::tr("&View"), editor);
    ViewState& view = editor.view;
    addViewpoints(*menu->addSubmenu(Tr::tr("&Viewpoint")), view);
    addNavigation(*menu->addSubmenu(Tr::tr("&Move the View")), view);
    menu->add({"view.reset", Tr::tr("Default View"), "5; Num+Clear"}, [&view] { view.reset(); });
    menu->add({"view.frame", Tr::tr("&Frame Selection"), "F"}, [&] {
        if (curves.isVisible() && curves.underMouse())
            curves.frameKeys();
        else if (timeline.isVisible() && timeline.underMouse())
            timeline.frameKeys();
        else
            view.frameSelection();
    });
    addHandlingSwitch(*menu, view, {"view.fly", Tr::tr("Fl&y with the Keyboard"), "P"}, &Handling::flies);
    menu->addSwitch(
        {"view.split", Tr::tr("Second Vie&wport"), "Ctrl+Space", "split"}, [&view] { return view.isSplit(); },
        [&view](bool on) { view.setSplit(on); });
    menu->addSeparator();
    menu->addSwitch(
        {"view.follow", Tr::tr("Follow the &Root"), "Shift+F"}, [&view] { return view.isFollowing(); },
        [&view](bool on) { view.setFollowing(on); },
        [editor] { return !editor.document.scene().characters().empty(); });
    addViewSwitch(*menu, view, {"view.paths", Tr::tr("End Effector &Paths"), "T"}, &ViewSettings::paths);
    addViewSwitch(*menu, view, {"view.skeletons", Tr::tr("S&keletons"), "Alt+Z"}, &ViewSettings::skeletons);
    addViewSwitch(*menu, view, {"view.capsules", Tr::tr("Solid &Capsules"), "Z"}, &ViewSettings::capsules);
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
    for (const auto& [command, unit] :
         {std::pair{Menu::Command{"timeline.seconds", Tr::tr("Ruler in &Seconds"), "Ctrl+T"}, RulerUnit::Seconds},
          std::pair{Menu::Command{"timeline.timecode", Tr::tr("Ruler in &Timecode"), "Ctrl+Shift+T"},
                    RulerUnit::Timecode}})
        menu->addSwitch(
            command, [&timeline, unit = unit] { return timeline.rulerUnit() == unit; },
            [menu, &timeline, unit = unit](bool on) {
                timeline.setRulerUnit(on ? unit : RulerUnit::Frames);
                menu->refresh();
            });
    menu->addSwitch(
        {"timeline.selectedOnly", Tr::tr("Only Selected Objects' Rows"), "Ctrl+U"},
        [&timeline] { return timeline.showsSelectedOnly(); },
        [&timeline](bool on) { timeline.setShowsSelectedOnly(on); });
    menu->addSwitch(
        {"view.normalised", Tr::tr("Normalise Curves"), "Shift+N"}, [&curves] { return curves.isNormalised(); },
        [&curves](bool on) { curves.setNormalised(on); });
    return menu;
}

} // namespace marey
