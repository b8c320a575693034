#include "ui/dialogs/camera_dialogs.h"

#include "core/edit/camera_edits.h"
#include "core/io/camera/bryce_table.h"
#include "core/io/text/files.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"

#include <QAbstractTableModel>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTableView>

namespace marey {

namespace {

ParamSpecs pathSpecs() {
    constexpr const char* angleHelp = QT_TRANSLATE_NOOP("Marey", "Each angle goes round its shorter side.");
    constexpr const char* originHelp = QT_TRANSLATE_NOOP(
        "Marey", "In Bryce units. The camera travels the straight line between the two places in the world.");
    return {
        {.key = "from_x",
         .label = QT_TRANSLATE_NOOP("Marey", "Start angle X"),
         .help = angleHelp,
         .unit = "°",
         .step = 1},
        {.key = "from_y",
         .label = QT_TRANSLATE_NOOP("Marey", "Start angle Y"),
         .help = angleHelp,
         .unit = "°",
         .step = 1},
        {.key = "from",
         .label = QT_TRANSLATE_NOOP("Marey", "Start origin"),
         .help = originHelp,
         .unit = QT_TRANSLATE_NOOP("Marey", "u"),
         .min = -1e9,
         .max = 1e9,
         .step = 10,
         .type = ParamType::Vector},
        {.key = "to_x", .label = QT_TRANSLATE_NOOP("Marey", "End angle X"), .help = angleHelp, .unit = "°", .step = 1},
        {.key = "to_y", .label = QT_TRANSLATE_NOOP("Marey", "End angle Y"), .help = angleHelp, .unit = "°", .step = 1},
        {.key = "to",
         .label = QT_TRANSLATE_NOOP("Marey", "End origin"),
         .help = originHelp,
         .unit = QT_TRANSLATE_NOOP("Marey", "u"),
         .min = -1e9,
         .max = 1e9,
         .step = 10,
         .type = ParamType::Vector},
        {.key = "count",
         .label = QT_TRANSLATE_NOOP("Marey", "Count"),
         .help = QT_TRANSLATE_NOOP("Marey", "How many frames the way takes."),
         .unit = QT_TRANSLATE_NOOP("Marey", "frames"),
         .min = 1,
         .max = 100'000,
         .step = 1,
         .type = ParamType::Integer},
        {.key = "include_end",
         .label = QT_TRANSLATE_NOOP("Marey", "Include the end"),
         .help = QT_TRANSLATE_NOOP("Marey",
                                   "Key the end too, on one more frame. Leave it out where another path starts there."),
         .type = ParamType::Flag}};
}

Values endValues(const QString& end, const BryceCamera& camera) {
    return {{end + "_x", camera.angle.x()}, {end + "_y", camera.angle.y()}, {end, camera.origin}};
}

std::vector<BryceCamera> pathFrom(const Values& values) {
    const auto end = [&](const QString& name) {
        return BryceCamera{{values[name + "_x"].toDouble(), values[name + "_y"].toDouble()}, values[name].toVector()};
    };
    return brycePath(end("from"), end("to"), values["count"].toInt(), values["include_end"].toBool());
}

/// Closes a dialog once its camera is gone, and otherwise calls `sceneChanged` after each edit.
void watchCamera(QDialog& dialog, Document& document, ObjectId camera, const std::function<void()>& sceneChanged) {
    QObject::connect(&document, &Document::changed, &dialog, [&dialog, &document, camera, sceneChanged](Change change) {
        if (change.replaced || !document.scene().find(camera))
            dialog.reject();
        else if (change.scene)
            sceneChanged();
    });
    QObject::connect(&dialog, &QDialog::finished, &dialog, [&dialog, &document] { document.disconnect(&dialog); });
}

/// A camera's Bryce values on every frame, worked out as they are shown.
class BryceModel : public QAbstractTableModel {
public:
    BryceModel(ObjectId camera, QObject* parent) : QAbstractTableModel(parent), camera_(camera) {}

    void show(CachedScene scene, BryceIds ids) {
        beginResetModel();
        shown_ = std::move(scene);
        ids_ = ids;
        endResetModel();
    }

    std::string csv(FrameRange frames) const {
        std::vector<BryceCamera> rows;
        for (int frame = frames.first; frame <= frames.last; ++frame)
            rows.push_back(rowAt(frame));
        return bryceCsv(rows, {static_cast<int>(ids_.of(frames.first)), ids_.step});
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : shown_.scene.settings.frames;
    }

    int columnCount(const QModelIndex& /*parent*/) const override { return 6; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        const QStringList headings{Tr::tr("Id"),       Tr::tr("Angle X"),  Tr::tr("Angle Y"),
                                   Tr::tr("Origin X"), Tr::tr("Origin Y"), Tr::tr("Origin Z")};
        return orientation == Qt::Vertical ? QString::number(section) : headings.value(section);
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DisplayRole)
            return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
        if (index.column() == 0)
            return QString::number(ids_.of(index.row()));
        const BryceCamera row = rowAt(index.row());
        return QLocale().toString(
            std::round(100 * (index.column() < 3 ? row.angle[index.column() - 1] : row.origin[index.column() - 3])) /
                    100 +
                0.0,
            'f', 2);
    }

private:
    BryceCamera rowAt(int frame) const { return bryceOf(shown_.at(shown_.scene.settings.timeOf(frame)), camera_); }

    CachedScene shown_;
    ObjectId camera_;
    BryceIds ids_;
};

/// From the first selected row to the last; all of them if none is selected.
FrameRange chosenRows(const QTableView& table) {
    const QItemSelection selection = table.selectionModel()->selection();
    return selection.isEmpty() ? FrameRange{0, table.model()->rowCount() - 1}
                               : FrameRange{selection.front().top(), selection.front().bottom()};
}

} // namespace

void showPathDialog(QWidget* parent, Document& document, ObjectId camera) {
    const int first = document.frame();
    const auto present = [&document, camera] { return steadyBryceOf(document.posedNow(), camera); };
    auto* dialog = new FormDialog(Tr::tr("Path Between"), Tr::tr("Make Keys"), pathSpecs(),
                                  {{"count", 48}, {"include_end", false}}, parent);
    dialog->form().setValues(endValues("from", present()));
    dialog->form().setValues(endValues("to", {present().angle, present().origin - Vec3(0, 0, 200)}));
    const auto keyed = [=, &document] {
        return keyBryceRows(document.scene(), camera, first, pathFrom(dialog->form().values()), document.caches());
    };
    const auto preview = [=, &document] {
        try {
            document.setPreviews({{Tr::tr("New path"), Vec3(0.3, 0.9, 0.5), keyed(), camera}});
            dialog->showNote(Tr::tr("Keys frames %1 to %2. The camera stops aiming, following and easing.")
                                 .arg(first)
                                 .arg(first + countOf(pathFrom(dialog->form().values())) - 1),
                             false);
        } catch (...) {
            dialog->showNote(currentFailure(), true);
        }
    };
    dialog->addButton(Tr::tr("End at the Camera"), [=] {
        dialog->form().setValues(endValues("to", present()));
        preview();
    });
    dialog->setAction([=, &document] {
        document.apply(Tr::tr("Path Between"), keyed(), {{{camera}}});
        return true;
    });
    QObject::connect(&dialog->form(), &ParamForm::edited, dialog, preview);
    watchCamera(*dialog, document, camera, preview);
    QObject::connect(dialog, &QDialog::finished, &document, [&document] { document.setPreviews({}); });
    preview();
    placeAside(*dialog);
    dialog->show();
}

void showBryceTable(QWidget* parent, Document& document, ObjectId camera) {
    const ParamSpecs specs{{.key = "first_id",
                            .label = QT_TRANSLATE_NOOP("Marey", "First id"),
                            .help = QT_TRANSLATE_NOOP("Marey", "The id of frame 0."),
                            .min = 0,
                            .max = 1e9,
                            .step = 1,
                            .type = ParamType::Integer},
                           {.key = "id_step",
                            .label = QT_TRANSLATE_NOOP("Marey", "Id step"),
                            .help = QT_TRANSLATE_NOOP("Marey", "What each frame adds to the id."),
                            .min = 1,
                            .max = 200,
                            .step = 1,
                            .type = ParamType::Integer}};
    auto* dialog = new FormDialog(Tr::tr("Bryce Table: %1").arg(document.scene().at(camera).name), {}, specs,
                                  {{"first_id", BryceIds{}.first}, {"id_step", BryceIds{}.step}}, parent);
    auto* model = new BryceModel(camera, dialog);
    auto* table = new QTableView;
    const auto refresh = [=, &document] {
        model->show({document.scene(), document.caches()},
                    {dialog->form().values()["first_id"].toInt(), dialog->form().values()["id_step"].toInt()});
    };
    refresh();
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::ContiguousSelection);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 4);
    dialog->addBelow(table);
    dialog->showNote(Tr::tr("Copy and Export take the selected rows, or all. Pasted and imported rows become keys from "
                            "the playhead on."),
                     false);
    const QString filter = Tr::tr("Bryce camera table") + " (*.csv)";
    dialog
        ->addButton(Tr::tr("Copy"),
                    [=] { QGuiApplication::clipboard()->setText(toQString(model->csv(chosenRows(*table)))); })
        ->setShortcut(QKeySequence::Copy);
    dialog->addButton(Tr::tr("Export…"), [=] {
        if (const QString path = askFileToWrite(dialog, Tr::tr("Export"), filter, Tr::tr("camera") + ".csv");
            !path.isEmpty())
            writeFile(path, model->csv(chosenRows(*table)));
    });
    dialog
        ->addButton(Tr::tr("Paste"),
                    [=, &document] { keyBryceText(document, camera, QGuiApplication::clipboard()->text()); })
        ->setShortcut(QKeySequence::Paste);
    dialog->addButton(Tr::tr("Import…"), [=, &document] {
        if (const QString path = askFileToRead(dialog, Tr::tr("Import"), filter + ";;" + Tr::tr("Any file (*)"));
            !path.isEmpty())
            keyBryceText(document, camera, readTextFile(path), path);
    });
    QObject::connect(&dialog->form(), &ParamForm::edited, dialog, refresh);
    watchCamera(*dialog, document, camera, refresh);
    dialog->resize(540, 520);
    placeAside(*dialog);
    dialog->show();
}

void keyBryceText(Document& document, ObjectId camera, const QString& text, const QString& file) {
    document.apply(
        Tr::tr("Key Bryce Rows"),
        keyBryceRows(document.scene(), camera, document.frame(), parseBryceTable(text, file), document.caches()),
        {{{camera}}});
}

} // namespace marey
