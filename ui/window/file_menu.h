#pragma once

#include "core/document/saver.h"
#include "core/io/formats.h"
#include "ui/dialogs/import_dialog.h"
#include "ui/window/menu.h"

namespace marey {

/// Opening, saving, importing, exporting and recording.
class FileMenu : public Menu {
public:
    /// When the import dialog shows.
    enum class Asking : std::uint8_t { WhereNeeded, ForModels, Always };

    explicit FileMenu(const Editor& editor);

    /// Opens a project, or a take as a new project, and plays a take. False if nothing was opened.
    bool open(const QString& path);
    /// Adds a file's objects to the open project.
    void import(const QString& path, Asking asking = Asking::WhereNeeded);
    void import(const Scene& incoming);
    /// For dropped files and the command line: a project opens, and anything else joins what is open.
    void receive(const QStringList& paths);
    /// Asks for the skeleton of an AMC that has none beside it. Empty on any failure, which it shows.
    std::optional<Scene> read(const QString& path, Asking asking = Asking::WhereNeeded);
    /// The takes in some files; it asks for what they do not say, and shows what goes wrong.
    std::vector<Clip> readClips(const QStringList& paths, bool withKept = false);
    void openExample(const QString& key);

    /// Offers what crashed editors have left, until the user takes one.
    void offerRecovery();
    /// Asks about unsaved changes. False if the user wants to stay.
    bool mayDiscard();

    bool isSaving() const { return saver_.isSaving(); }

private:
    void announceTake(const Scene& incoming);
    /// These return whether saving has begun.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void remember(const QString& path);
    void listRecent(QMenu& menu);
    void followSaves();

    Saver saver_;
};

} // namespace marey
