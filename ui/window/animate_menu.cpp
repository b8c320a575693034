#include "ui/window/animate_menu.h"

#include "core/edit/channels.h"
#include "ui/dialogs/interpolation_lab.h"

namespace marey {

AnimateMenu::AnimateMenu(const Editor& editor)
    : Menu(Tr::tr("A&nimate"), editor), comparison_(editor.document, editor.playback) {
    addPosing();
    addSeparator();
    addCurveStyles();
    addSeparator();
    addComparison();
}

void AnimateMenu::addToolSwitch(const Command& command, bool Tools::* field) {
    addSwitch(
        command, [this, field] { return document().tools().*field; },
        [this, field](bool on) { document().changeTools([&](Tools& tools) { tools.*field = on; }); });
}

void AnimateMenu::addPosing() {
    const auto hasNode = [this] { return document().currentObject() != nullptr; };
    const auto addGizmo = [this](const Command& command, GizmoMode mode) {
        addSwitch(
            command, [this, mode] { return editor().view.gizmoMode() == mode; },
            [this, mode](bool /*on*/) { editor().view.setGizmoMode(mode); });
    };
    addGizmo({"tool.select", Tr::tr("Select Only"), "W", "select"}, GizmoMode::None);
    addGizmo({"tool.move", Tr::tr("&Move"), "G", "move"}, GizmoMode::Move);
    addGizmo({"tool.rotate", Tr::tr("&Rotate"), "R", "rotate"}, GizmoMode::Rotate);
    addToolSwitch({"pose.limits", Tr::tr("Respect Joint &Limits"), "L"}, &Tools::respectLimits);
    addSeparator();
    add(
        {"tool.key", Tr::tr("Set &Key"), "K", "key"}, [this] { document().keySelection(); },
        [=, this] { return hasNode() || document().hasUnkeyedPose(); });
    addToolSwitch({"tool.autoKey", Tr::tr("&Auto-Key"), "Shift+K", "auto-key"}, &Tools::autoKey);
    add(
        {"pose.copy", Tr::tr("Copy Pose"), "Ctrl+Shift+C"},
        [this] { pose_ = copyPose(document().posedScene(), document().selection().nodes, document().playhead()); },
        hasNode);
    add(
        {"pose.paste", Tr::tr("Paste Pose"), "Ctrl+Shift+V"},
        [this] {
            document().setValues(Tr::tr("Paste Pose"),
                                 pastePose(document().posedScene(), pose_, document().selection().current().object,
                                           document().playhead()));
        },
        [=, this] { return hasNode() && !pose_.entries.empty(); });
}

LaneSelection AnimateMenu::chosenTracks() const {
    LaneSelection tracks;
    for (const auto& [address, keys] : document().selection().items)
        tracks[address];
    if (tracks.empty())
        for (const NodeRef node : document().selection().nodes)
            for (const TrackView& view : tracksIn(scene(), scopeOf(node)))
                tracks[view.address];
    return tracks;
}

bool AnimateMenu::allChosen(const std::function<bool(const Track&)>& counts,
                            const std::function<bool(const Track&)>& hold) const {
    bool any = false;
    for (const auto& [address, keys] : chosenTracks()) {
        const std::optional<TrackView> view = findTrack(scene(), address);
        if (!view || !counts(*view->track))
            continue;
        if (!hold(*view->track))
            return false;
        any = true;
    }
    return any;
}

void AnimateMenu::addCurveStyles() {
    const auto anyTrack = [](const Track& /*track*/) { return true; };
    const auto rotates = [](const Track& track) { return track.rotation.has_value(); };
    Menu* styles = addSubmenu(Tr::tr("&Interpolation"));
    styles->menuAction()->setObjectName("curve.interpolation");
    const auto addStyle = [&](const Choice& choice, const std::function<bool(const Track&)>& counts,
                              const std::function<Track(Track)>& restyle) {
        styles->addSwitch(
            {qPrintable(QString("interpolation.") + choice.key), translated(choice.label)},
            [=, this] { return allChosen(counts, [&](const Track& track) { return restyle(track) == track; }); },
            [=, this](bool /*on*/) {
                document().apply(
                    Tr::tr("Change Interpolation"),
                    restyleTracks(scene(), chosenTracks(),
                                  [&](const Track& track, const KeyIndices& /*keys*/) { return restyle(track); }));
            },
            [=, this] { return allChosen(counts, anyTrack); });
    };
    for (const Choice& choice : interpolationChoices()) {
        addStyle(choice, anyTrack,
                 [interpolation = choiceOf<Interpolation>(choice.key, interpolationChoices())](Track track) {
                     return withInterpolation(std::move(track), interpolation);
                 });
    }
    styles->addSeparator();
    for (const Choice& choice : rotationModeChoices())
        addStyle(choice, rotates, [mode = choiceOf<RotationMode>(choice.key, rotationModeChoices())](Track track) {
            return withRotationMode(std::move(track), mode);
        });

    Menu* handles = addSubmenu(Tr::tr("Bézier &Handles"));
    handles->menuAction()->setObjectName("curve.handles");
    const std::vector<std::pair<Command, HandlePreset>> presets{
        {{"handles.automatic", Tr::tr("Automatic")}, HandlePreset::Automatic},
        {{"handles.aligned", Tr::tr("Aligned")}, HandlePreset::Aligned},
        {{"handles.broken", Tr::tr("Broken")}, HandlePreset::Broken},
        {{"handles.flat", Tr::tr("Flat (Ease In and Out)"), "V"}, HandlePreset::Flat},
        {{"handles.easeIn", Tr::tr("Ease In")}, HandlePreset::EaseIn},
        {{"handles.easeOut", Tr::tr("Ease Out")}, HandlePreset::EaseOut}};
    for (const auto& [command, preset] : presets) {
        handles->add(
            command,
            [this, preset = preset] {
                document().apply(Tr::tr("Change Handles"),
                                 restyleTracks(scene(), document().selection().items,
                                               [&](const Track& track, const KeyIndices& keys) {
                                                   return applyPreset(track, keys, preset);
                                               }));
            },
            [this] { return !document().selection().items.empty(); });
    }
}

void AnimateMenu::addComparison() {
    const auto mark = [this](std::optional<double> Tools::* which) {
        document().changeTools([&](Tools& tools) { tools.*which = scene().settings.timeOf(document().frame()); });
    };
    addToolSwitch({"compare.quaternions", Tr::tr("Rotations as &Quaternions"), "Q"}, &Tools::quaternions);
    add({"compare.start", Tr::tr("Mark &Start"), "S"}, [=] { mark(&Tools::startMark); });
    add({"compare.end", Tr::tr("Mark &End"), "E"}, [=] { mark(&Tools::endMark); });
    add(
        {"compare.clear", Tr::tr("&Clear Marks"), "C"},
        [this] { document().changeTools([](Tools& tools) { tools.startMark = tools.endMark = std::nullopt; }); },
        [this] { return document().tools().startMark || document().tools().endMark; });
    addSwitch(
        {"compare.play", Tr::tr("&Play Interpolated Between Marks"), "I"}, [this] { return comparison_.isShown(); },
        [this](bool on) { on ? comparison_.start() : comparison_.stop(); },
        [this] { return comparison_.isShown() || comparison_.canStart(); });
    add(
        {"compare.apply", Tr::tr("Apply Interpolation Between Marks"), "Shift+I"}, [this] { comparison_.apply(); },
        [this] { return comparison_.isShown(); });
    addSeparator();
    add(
        {"compare.lab", Tr::tr("Interpolation La&b…"), "Ctrl+L"},
        [this] {
            comparison_.stop();
            if (auto* open = editor().window.findChild<InterpolationLab*>())
                open->reject();
            (new InterpolationLab(
                 document(), document().currentStrip(),
                 [editor = editor()](const QString& text) { editor.announce(text); }, &editor().window))
                ->show();
        },
        [this] { return document().currentCharacter() != nullptr; });
}

} // namespace marey
