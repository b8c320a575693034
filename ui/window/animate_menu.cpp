#include "ui/window/animate_menu.h"

#include "core/edit/channels.h"
#include "core/keys/key_styles.h"
#include "ui/dialogs/interpolation_lab.h"

namespace marey {

AnimateMenu::AnimateMenu(const Editor& editor)
    : Menu(Tr::tr("A&nimate"), editor), comparison_(editor.document, editor.playback) {
    addPosing();
    addSeparator();
    addInterpolations();
    addHandlePresets();
    addExtensions("before", Tr::tr("Be&fore the First Key"), &Track::before);
    addExtensions("after", Tr::tr("Af&ter the Last Key"), &Track::after);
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
    addToolSwitch({"pose.limits", Tr::tr("Respect Joint &Limits"), "L"}, &Tools::respectLimits);
    addSeparator();
    add(
        {"tool.key", Tr::tr("Set &Key"), "K", "key"}, [this] { document().keySelection(); },
        [=, this] { return hasNode() || document().hasUnkeyedPose(); });
    addChannelKeying();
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

void AnimateMenu::addChannelKeying() {
    Menu* channels = addSubmenu(Tr::tr("Key &One Channel"));
    for (const auto& [key, label] :
         {std::pair{keys::position, Tr::tr("Position %1")}, std::pair{keys::rotation, Tr::tr("Rotation %1")}}) {
        for (int axis = 0; axis < 3; ++axis) {
            const auto hasIt = [this, key = key, axis](NodeRef node) {
                const Object& object = scene().at(node.object);
                return findSpec(specsOf(object, node.node), key) && trackFor(object, {node.node, key}).hasChannel(axis);
            };
            channels->add(
                {qPrintable(QString("key.%1.%2").arg(key).arg(QChar('x' + axis))), label.arg(QChar('X' + axis))},
                [this, key = key, axis, hasIt] {
                    Scene keyed = scene();
                    for (const NodeRef node : document().selection().nodes)
                        keyed = hasIt(node) ? keyChannel(keyed, document().posedNow(), node, key, axis) : keyed;
                    document().apply(Tr::tr("Set Key"), std::move(keyed), {document().selection().nodes});
                },
                [this, hasIt] { return document().currentObject() && hasIt(document().selection().current()); });
        }
    }
}

LaneSelection AnimateMenu::chosenTracks() const {
    LaneSelection tracks = document().selection().items;
    if (tracks.empty())
        for (const NodeRef node : document().selection().nodes)
            for (const TrackView& view : tracksIn(scene(), scopeOf(node)))
                tracks[view.address];
    return tracks;
}

bool AnimateMenu::allChosen(const std::function<bool(const TrackView&)>& counts, const KeysTest& hold) const {
    bool any = false;
    for (const auto& [address, keys] : chosenTracks()) {
        const std::optional<TrackView> view = findTrack(scene(), address);
        if (!view || !counts(*view))
            continue;
        if (hold && !hold(*view->track, keys))
            return false;
        any = true;
    }
    return any;
}

void AnimateMenu::addInterpolations() {
    Menu* styles = addSubmenu(Tr::tr("&Interpolation"));
    styles->menuAction()->setObjectName("curve.interpolation");
    const auto addStyle = [&](const Choice& choice, const std::function<bool(const TrackView&)>& counts,
                              const KeysTest& isSo,
                              const std::function<Track(const Track&, const ChosenKeys&)>& restyle) {
        styles->addSwitch(
            {qPrintable(QString("interpolation.") + choice.key), translated(choice.label)},
            [=, this] { return allChosen(counts, isSo); },
            [=, this](bool /*on*/) {
                document().apply(Tr::tr("Change Interpolation"), restyleTracks(scene(), chosenTracks(), restyle));
            },
            [=, this] { return allChosen(counts, {}); });
    };
    for (const Choice& choice : interpolationChoices()) {
        const auto method = choiceOf<Interpolation>(choice.key, interpolationChoices());
        addStyle(
            choice, [](const TrackView& /*view*/) { return true; },
            [method](const Track& track, const ChosenKeys& keys) { return hasInterpolation(track, keys, method); },
            [method](const Track& track, const ChosenKeys& keys) {
                return keys.empty() ? withInterpolation(track, method) : withInterpolation(track, keys, method);
            });
    }
    styles->addSeparator();
    for (const Choice& choice : rotationModeChoices()) {
        const auto mode = choiceOf<RotationMode>(choice.key, rotationModeChoices());
        addStyle(
            choice, [](const TrackView& view) { return view.track->rotation.has_value(); },
            [mode](const Track& track, const ChosenKeys& /*keys*/) {
                return track.rotation && track.rotation->mode == mode;
            },
            [mode](const Track& track, const ChosenKeys& /*keys*/) { return withRotationMode(track, mode); });
    }
}

void AnimateMenu::addExtensions(const char* id, const QString& title, Extensions Track::* side) {
    Menu* menu = addSubmenu(title);
    menu->menuAction()->setObjectName(QString("curve.") + id);
    const auto counts = [](const TrackView& view) { return !view.address.track.isOfTake(); };
    for (const Choice& choice : extensionChoices()) {
        const auto extension = choiceOf<Extension>(choice.key, extensionChoices());
        menu->addSwitch(
            {qPrintable(QString("%1.%2").arg(id, choice.key)), translated(choice.label)},
            [=, this] {
                return allChosen(counts, [&](const Track& track, const ChosenKeys& keys) {
                    return hasExtension(track, side, extension, keys.empty() ? allAxes : keys.channels());
                });
            },
            [=, this](bool /*on*/) {
                document().apply(QString(title).remove('&'), extendTracks(scene(), chosenTracks(), side, extension));
            },
            [=, this] { return allChosen(counts, {}); });
    }
}

void AnimateMenu::addHandlePresets() {
    Menu* handles = addSubmenu(Tr::tr("Bézier &Handles"));
    handles->menuAction()->setObjectName("curve.handles");
    const std::vector<std::pair<Command, HandlePreset>> presets{
        {{"handles.clamped", Tr::tr("Automatic, Clamped")}, HandlePreset::Clamped},
        {{"handles.automatic", Tr::tr("Automatic, Smooth")}, HandlePreset::Automatic},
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
                                               [&](const Track& track, const ChosenKeys& keys) {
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
