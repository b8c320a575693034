#include "ui/window/sequence_menu.h"

#include "core/edit/marker_edits.h"
#include "core/edit/shot_edits.h"
#include "core/edit/time_edits.h"
#include "core/io/editorial/sound_reader.h"
#include "core/sound/beats.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/job_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/record/storyboard.h"
#include "ui/shots/shots_panel.h"
#include "ui/sound/sound_player.h"
#include "ui/widgets/messages.h"

namespace marey {

SequenceMenu::SequenceMenu(const Editor& editor, ShotsPanel& shots, SoundPlayer& player)
    : Menu(Tr::tr("Se&quence"), editor) {
    addSounds(player);
    addSeparator();
    addMarkers();
    addSeparator();
    add({"time.insert", Tr::tr("&Insert Time…")}, [this] { askForTime(true); });
    add({"time.remove", Tr::tr("&Remove Time…")}, [this] { askForTime(false); });
    addSeparator();
    addShots(shots);
    addSeparator();
    add(
        {"sequence.storyboard", Tr::tr("Storyboard as P&DF…")}, [this] { saveStoryboard(); },
        [this] { return !scene().cuts.empty(); });
}

void SequenceMenu::addSounds(SoundPlayer& player) {
    add({"sound.import", Tr::tr("Add a &Sound at the Playhead…"), "", "sound"}, [this] { importSound(); });
    addSwitch(
        {"sound.scrub", Tr::tr("&Hear While Scrubbing")}, [&player] { return player.scrubs(); },
        [&player](bool on) { player.setScrubs(on); });
    connect(&player, &SoundPlayer::foundNoDevice, this, [this] {
        editor().announce(Tr::tr("There is no audio device, so nothing is heard. Recordings still have the sound."));
    });
}

void SequenceMenu::addMarkers() {
    add({"marker.add", Tr::tr("Add a &Marker"), "J; Ctrl+M", "flag"}, [this] {
        // While it plays, the playhead is up to a picture behind what is heard.
        const Playback& playback = editor().playback;
        const double time =
            playback.isPlaying() ? playback.reel().placeAt(playback.position()).second : document().playhead();
        if (!laneAt(scene(), markersLane).itemAt(time, 0.5 / scene().settings.rate))
            document().apply(Tr::tr("Add Marker"), addTimeMarker(scene(), {time}));
    });
    add(
        {"marker.edit", Tr::tr("&Edit the Marker…"), "Shift+J"}, [this] { editMarker(chosenMarker().value_or(0)); },
        [this] { return chosenMarker().has_value(); });
    add(
        {"marker.beats", Tr::tr("Markers on the &Beats")}, [this] { findBeats(); },
        [this] { return chosenSound() != nullptr; });
}

void SequenceMenu::addShots(ShotsPanel& shots) {
    const auto hasShots = [this] { return !scene().cuts.empty(); };
    const auto addEdit = [&](const Command& command, const QString& label,
                             const std::function<Scene(const Shot&)>& edit) {
        add(
            command,
            [=, this, &shots] {
                if (const std::optional<Shot> shot = shots.current())
                    document().apply(label, edit(*shot));
            },
            [&shots] { return shots.current().has_value(); });
    };
    const auto moved = [this](const Shot& shot, int by) {
        const std::vector<Shot> all = shotsOf(scene());
        return withShotMoved(scene(), shot, static_cast<int>(std::ranges::find(all, shot) - all.begin()) + by);
    };
    addEdit({"shot.split", Tr::tr("Split the Shot a&t the Playhead"), "", "cut"}, Tr::tr("Split Shot"),
            [this](const Shot& shot) { return withShotSplit(scene(), shot, document().frame()); });
    addEdit({"shot.repeat", Tr::tr("Show It Again from Another &Camera"), "", "add"}, Tr::tr("Repeat Shot"),
            [this](const Shot& shot) { return withShotRepeated(scene(), shot); });
    addEdit({"shot.earlier", Tr::tr("Play It Ear&lier"), "", "back"}, Tr::tr("Move Shot"),
            [moved](const Shot& shot) { return moved(shot, -1); });
    addEdit({"shot.later", Tr::tr("Play It L&ater"), "", "forward"}, Tr::tr("Move Shot"),
            [moved](const Shot& shot) { return moved(shot, 1); });
    addEdit({"shot.delete", Tr::tr("Delete the Sh&ot"), "", "remove"}, Tr::tr("Delete Shot"),
            [this](const Shot& shot) { return withoutShot(scene(), shot); });
    Playback& playback = editor().playback;
    addSwitch(
        {"shot.follow", Tr::tr("Playback &Follows the Edit"), "", "play"},
        [&playback] { return playback.followsEdit(); }, [&playback](bool on) { playback.setFollowsEdit(on); },
        hasShots);
    connect(&playback, &Playback::shotReached, this, [this](ObjectId camera) {
        editor().view.lookThrough(scene().liveCamera(document().playhead()) == camera ? Eye::Cuts : Eye::Camera,
                                  camera);
    });
}

const Object* SequenceMenu::chosenSound() const {
    if (const Object* current = document().currentObject(); current && isSound(*current))
        return current;
    const std::vector<ObjectId> sounds = scene().idsWhere(isSound);
    return sounds.size() == 1 ? &scene().at(sounds.front()) : nullptr;
}

std::optional<int> SequenceMenu::chosenMarker() const {
    const LaneSelection& items = document().selection().items;
    return items.contains(markersLane) ? items.at(markersLane).front()
                                       : laneAt(scene(), markersLane).itemAt(document().playhead());
}

void SequenceMenu::importSound() {
    const QString path = askFileToRead(&editor().window, Tr::tr("Add a Sound"), soundFilters());
    if (path.isEmpty())
        return;
    const auto read = std::make_shared<std::pair<Scene, Warnings>>();
    runInBackground(
        &editor().window, Tr::tr("Reading the sound…"),
        [=](const Progress& progress) { read->first = readSound(path, read->second, progress); },
        [this, read, start = scene().settings.timeOf(document().frame())] {
            Object sound = *read->first.objects.front();
            std::get<Sound>(sound.data).start = start;
            editor().addAndSelect(std::move(sound));
            showWarnings(&editor().window, read->second);
        });
}

void SequenceMenu::findBeats() {
    const Object& sound = *chosenSound();
    const auto beats = std::make_shared<std::vector<double>>();
    runInBackground(
        &editor().window, Tr::tr("Listening for beats…"),
        [beats, bytes = sound.as<Sound>()->bytes](const Progress& progress) {
            *beats = beatsOf(*decodedSound(bytes, progress));
        },
        [this, beats, id = sound.id] {
            document().apply(Tr::tr("Add Markers"), withBeatMarkers(scene(), id, *beats));
        });
}

void SequenceMenu::editMarker(int marker) {
    const TimeMarker before = scene().markers.at(marker);
    ParamSpecs specs = specsOf<TimeMarker>();
    std::erase_if(specs, std::mem_fn(&ParamSpec::hidden));
    auto* dialog = new FormDialog(Tr::tr("Marker on Frame %1").arg(scene().settings.frameAt(before.time)),
                                  Tr::tr("Apply"), specs, {}, &editor().window);
    dialog->form().offerObjects(scene());
    dialog->form().setValues(valuesOf(before));
    dialog->setAction([this, dialog, before] {
        Scene edited = scene();
        for (TimeMarker& own : edited.markers)
            if (own == before)
                assignValues(own, dialog->form().values());
        document().apply(Tr::tr("Change Marker"), std::move(edited));
        return true;
    });
    dialog->open();
}

void SequenceMenu::askForTime(bool inserts) {
    const SceneSettings& settings = scene().settings;
    const TimeSpan span =
        document().tools().markedSpan().value_or(TimeSpan{document().playhead(), document().playhead() + 1});
    const QString title = inserts ? Tr::tr("Insert Time") : Tr::tr("Remove Time");
    auto* dialog = new FormDialog(
        title, title,
        {frameSpec("first", QT_TRANSLATE_NOOP("Marey", "First frame"),
                   QT_TRANSLATE_NOOP("Marey", "The first frame that is new, or that goes.")),
         frameSpec("count", QT_TRANSLATE_NOOP("Marey", "Frames"),
                   QT_TRANSLATE_NOOP("Marey", "All that follows moves by so many, unless it is locked."), 1)},
        {{"first", settings.frameAt(span.start)}, {"count", std::max(settings.frameAt(span.length()), 1)}},
        &editor().window);
    dialog->setAction([=, this] {
        const Values& values = dialog->form().values();
        const int first = values["first"].toInt();
        const int count = values["count"].toInt();
        document().apply(title, (inserts ? withTimeInserted : withTimeRemoved)(scene(), first, count));
        document().changeTools([&](Tools& tools) {
            for (std::optional<double>* mark : {&tools.startMark, &tools.endMark})
                if (*mark)
                    *mark = timeAfterGap(scene().settings, first, inserts ? count : -count, **mark);
        });
        return true;
    });
    dialog->open();
}

void SequenceMenu::saveStoryboard() {
    const QString path = askFileToWrite(&editor().window, Tr::tr("Save Storyboard"), "PDF (*.pdf)",
                                        outputPathFor(document().path(), "pdf"));
    if (path.isEmpty())
        return;
    drawInBackground(
        &editor().window, path,
        [path, snapshot = editor().view.snapshot()](QOffscreenSurface& surface, const Progress& progress) {
            return writeStoryboard(snapshot, path, surface, progress);
        },
        [this](const QString& text) { editor().announce(text); });
}

} // namespace marey
