#include "ui/window/file_menu.h"

#include "core/edit/camera_edits.h"
#include "core/edit/character/clip_edits.h"
#include "core/edit/edits.h"
#include "core/io/camera/bryce_table.h"
#include "core/io/text/files.h"
#include "core/library/catalogue.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/widgets/messages.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

namespace marey {

namespace {

/// The place of what is selected when a file comes in: its lone character, or else its last object, which is a model
/// file's group.
std::size_t mainObjectIn(const Scene& incoming) {
    if (incoming.characters().size() != 1)
        return incoming.objects.size() - 1;
    return std::ranges::find(incoming.objects, incoming.characters().front(), &Object::id) - incoming.objects.begin();
}

} // namespace

FileMenu::FileMenu(const Editor& editor) : Menu(Tr::tr("&File"), editor), saver_(editor.document) {
    followSaves();
    QWidget* window = &editor.window;
    const auto hasObjects = [this] { return !scene().objects.empty(); };
    const Announce announce = [editor](const QString& text) { editor.announce(text); };
    add({"file.new", Tr::tr("&New"), "Ctrl+N"}, [this] {
        if (mayDiscard())
            document().reset({});
    });
    add({"file.open", Tr::tr("&Open…"), "Ctrl+O"}, [this, window] {
        if (const QString path = askFileToRead(window, Tr::tr("Open"), readableFilters(true)); !path.isEmpty())
            open(path);
    });
    QMenu* recent = addMenu(Tr::tr("Open &Recent"));
    recent->setObjectName("file.recent");
    connect(this, &QMenu::aboutToShow, recent, [this, recent] { listRecent(*recent); });
    Menu* exampleMenu = addSubmenu(Tr::tr("Open E&xample"));
    for (const Example& example : examples())
        exampleMenu->add({qPrintable(QString("example.") + example.key), translated(example.label)},
                         [this, &example] { openExample(example.key); });
    add({"file.recover", Tr::tr("Reco&ver Unsaved Work…")}, [this] {
        if (Autosave::abandoned().empty())
            this->editor().announce(Tr::tr("There is nothing to recover."));
        offerRecovery();
    });
    addSeparator();
    add({"file.save", Tr::tr("&Save"), "Ctrl+S"}, [this] { save(); });
    add({"file.saveAs", Tr::tr("Save &As…"), "Ctrl+Shift+S"}, [this] { saveAs(); });
    addSeparator();
    const auto addImport = [&](const Command& command, Asking asking) {
        add(command, [=, this] {
            if (const QString path = askFileToRead(window, Tr::tr("Import"), readableFilters(true)); !path.isEmpty())
                import(path, asking);
        });
    };
    addImport({"file.import", Tr::tr("&Import…"), "Ctrl+I"}, Asking::ForModels);
    addImport({"file.importWith", Tr::tr("Import with Op&tions…")}, Asking::Always);
    add(
        {"file.export", Tr::tr("&Export…"), "Ctrl+E"},
        [=, this] {
            showExportDialog(window, {scene(), document().caches()}, document().selectedObjects(), document().path(),
                             announce);
        },
        hasObjects);
    add(
        {"file.record", Tr::tr("Re&cord…"), "Ctrl+R"},
        [=] { showRecordDialog(window, editor.view.snapshot(), editor.document.path(), announce); }, hasObjects);
    addSeparator();
    add({"file.quit", Tr::tr("&Quit"), "Ctrl+Q"}, [window] { window->close(); });
}

std::optional<Scene> FileMenu::read(const QString& path, Asking asking) {
    QWidget* window = &editor().window;
    std::optional<ReadOptions> options = askReadOptions(window, path, scene().settings.rate);
    const std::optional<FileContents> contents = options ? readWithSkeleton(window, path, *options) : std::nullopt;
    if (!options || !contents)
        return std::nullopt;
    const bool isTake = findFormat(path) && findFormat(path)->content == Content::Take;
    const bool isAskedFor = asking != Asking::WhereNeeded && contents->problem.isEmpty() &&
                            (isModelPath(path) || (isTake && asking == Asking::Always));
    std::optional<Scene> result;
    if (isAskedFor || contents->needsDialog(path)) {
        result = askImport(window, path, *options, *contents);
    } else if (contents->problem.isEmpty()) {
        result = contents->content.scene;
        showWarnings(window, contents->warnings);
    } else {
        showError(window, contents->problem);
    }
    if (result)
        remember(path);
    return result;
}

void FileMenu::announceTake(const Scene& incoming) {
    if (incoming.characters().size() != 1)
        return;
    const Object& object = incoming.at(incoming.characters().front());
    const Take take = takeOf(object);
    editor().announce(
        Tr::tr("%1: %2 frames at %3 fps, %4, %5 m a unit, so about %6 m tall. Correct a guess in Properties.")
            .arg(object.name)
            .arg(take.frameCount())
            .arg(take.rate)
            .arg(translated(choiceFor(take.axes, axesChoices()).label))
            .arg(take.metresPerUnit, 0, 'g', 3)
            .arg(sceneHeight(object), 0, 'f', 1));
}

bool FileMenu::open(const QString& path) {
    const std::optional<Scene> opened = mayDiscard() ? read(path) : std::nullopt;
    if (!opened)
        return false;
    document().reset(*opened, isProjectPath(path) ? path : QString());
    if (!isProjectPath(path)) {
        document().selectNodes({{scene().objects[mainObjectIn(*opened)]->id}});
        announceTake(*opened);
        editor().playback.setPlaying(true);
    }
    return true;
}

std::vector<Clip> FileMenu::readClips(const QStringList& paths, bool withKept) {
    std::vector<Clip> clips;
    for (const QString& path : withoutSkeletonsOfMotions(paths)) {
        const std::optional<Scene> source = read(path);
        if (source)
            attempt(&editor().window,
                    [&] { std::ranges::copy(clipsOfFile(*source, path, withKept), std::back_inserter(clips)); });
    }
    return clips;
}

void FileMenu::import(const QString& path, Asking asking) {
    if (findFormat(path) == findFormat(".csv")) {
        attempt(&editor().window, [&] {
            const Scene grown = addBryceCamera(scene(), QFileInfo(path).completeBaseName(), document().frame(),
                                               parseBryceTable(readTextFile(path), path));
            document().apply(Tr::tr("Import"), grown, {{{grown.objects.back()->id}}});
        });
        return;
    }
    if (const std::optional<Scene> incoming = read(path, asking))
        import(*incoming);
}

void FileMenu::import(const Scene& incoming) {
    if (incoming.objects.empty())
        return;
    attempt(&editor().window, [&] {
        const Scene merged = importScene(scene(), incoming);
        document().apply(Tr::tr("Import"), merged,
                         {{{merged.objects[scene().objects.size() + mainObjectIn(incoming)]->id}}});
        announceTake(incoming);
    });
}

void FileMenu::receive(const QStringList& paths) {
    for (const QString& path : withoutSkeletonsOfMotions(paths)) {
        if (isProjectPath(path) || (scene().objects.empty() && !document().isModified() && document().path().isEmpty()))
            open(path);
        else
            import(path);
    }
}

void FileMenu::openExample(const QString& key) {
    Scene example = exampleScene(key);
    if (!mayDiscard())
        return;
    document().reset(std::move(example));
    editor().playback.setPlaying(true);
}

bool FileMenu::mayDiscard() {
    saver_.wait();
    if (!document().isModified() && !document().hasUnkeyedPose())
        return true;
    const auto answer = QMessageBox::question(
        &editor().window, Tr::tr("Marey"), Tr::tr("The project has changes that are not saved. Save them?"),
        QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, QMessageBox::Save);
    if (answer != QMessageBox::Save || !save())
        return answer == QMessageBox::Discard;
    saver_.wait();
    return !document().isModified();
}

bool FileMenu::save() {
    return saver_.destination().isEmpty() ? saveAs() : saveTo(saver_.destination());
}

bool FileMenu::saveAs() {
    const QString fresh = (scene().objects.empty() ? Tr::tr("Untitled") : scene().objects.front()->name) + ".marey";
    const QString path = askFileToWrite(&editor().window, Tr::tr("Save As"), filterOf(formats().front()),
                                        document().path().isEmpty() ? fresh : document().path());
    return !path.isEmpty() && saveTo(path);
}

bool FileMenu::saveTo(const QString& path) {
    if (document().hasUnkeyedPose()) {
        const auto answer =
            QMessageBox::question(&editor().window, Tr::tr("Marey"),
                                  Tr::tr("The pose that is shown has no key yet, so it would not be saved. Key it?"),
                                  QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel, QMessageBox::Yes);
        if (answer == QMessageBox::Cancel)
            return false;
        if (answer == QMessageBox::Yes)
            document().apply(Tr::tr("Set Key"), document().posedScene(), {document().selection().nodes});
    }
    editor().announce(Tr::tr("Saving %1…").arg(path));
    saver_.save(path);
    return true;
}

void FileMenu::followSaves() {
    connect(&saver_, &Saver::saved, this, [this](const QString& path) {
        remember(path);
        editor().announce(Tr::tr("Saved %1").arg(path));
    });
    connect(&saver_, &Saver::failed, this, [this](const QString& cause) {
        editor().announce({});
        showError(&editor().window, cause);
    });
    connect(&saver_, &Saver::conflicted, this, [this](const QString& path, const QString& cause) {
        editor().announce({});
        const QString question =
            Tr::tr("Replace it? Their version will be kept as %1.").arg(QFileInfo(theirCopyOf(path)).fileName());
        if (confirm(&editor().window, cause + "\n\n" + question, Tr::tr("Replace")))
            saver_.save(path, true);
    });
}

void FileMenu::offerRecovery() {
    for (const Recovery& recovery : Autosave::abandoned()) {
        QMessageBox box(QMessageBox::Question, Tr::tr("Marey"),
                        Tr::tr("Marey did not close properly. Recover the unsaved changes to “%1”, from %2?")
                            .arg(recovery.origin.isEmpty() ? Tr::tr("Untitled") : recovery.origin,
                                 QLocale().toString(recovery.time, QLocale::ShortFormat)),
                        QMessageBox::Yes | QMessageBox::Discard | QMessageBox::Cancel, &editor().window);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Yes)->setText(Tr::tr("Recover"));
        box.button(QMessageBox::Cancel)->setText(Tr::tr("Later"));
        box.setDefaultButton(QMessageBox::Yes);
        const int answer = box.exec();
        if (answer == QMessageBox::Discard)
            Autosave::discard(recovery);
        if (answer == QMessageBox::Yes && mayDiscard() &&
            attempt(&editor().window, [&] { editor().autosave.recover(recovery); }))
            return;
    }
}

void FileMenu::remember(const QString& path) {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.prepend(QFileInfo(path).absoluteFilePath());
    recent.removeDuplicates();
    QSettings().setValue("recent", recent.mid(0, 10));
}

void FileMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const QString& path : QSettings().value("recent").toStringList())
        menu.addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    menu.setEnabled(!menu.isEmpty());
}

} // namespace marey
