#include "ui/dialogs/import_dialog.h"

#include "core/base/text.h"
#include "core/io/camera/chan.h"
#include "core/io/mocap/acclaim.h"
#include "core/io/mocap/bvh.h"
#include "core/io/text/files.h"
#include "ui/dialogs/file_dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/output_dialogs.h"
#include "ui/widgets/colours.h"

#include <QApplication>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTreeWidget>

namespace marey {

namespace {

ParamSpecs importSpecs() {
    return {
        {.key = "scale",
         .label = QT_TRANSLATE_NOOP("Marey", "Scale"),
         .help = QT_TRANSLATE_NOOP(
             "Marey", "Multiplies the file's sizes: 0.01 for one that was made in centimetres and does not say so."),
         .min = 1e-6,
         .max = 1e6,
         .step = 0.001},
        {.key = "curves",
         .label = QT_TRANSLATE_NOOP("Marey", "Curves"),
         .help = QT_TRANSLATE_NOOP(
             "Marey",
             "Play stepped and curved keys as the file says. Otherwise straight lines join them, as in Blender."),
         .type = ParamType::Flag},
        {.key = "root_offset",
         .label = QT_TRANSLATE_NOOP("Marey", "Add root OFFSET"),
         .help = QT_TRANSLATE_NOOP(
             "Marey",
             "For a file whose root positions count from its OFFSET, so that the figure is otherwise under the floor."),
         .type = ParamType::Flag}};
}

QString trianglesText(const Model& model) {
    std::size_t corners = 0;
    for (const ModelPart& part : model.parts)
        corners += part.mesh->indices.size();
    return Tr::tr("Triangles: %1").arg(QLocale().toString(static_cast<qulonglong>(corners / 3)));
}

QString factsOf(const Object& object) {
    QStringList facts{translated(kindOf(object).label)};
    if (const auto* character = object.as<Character>())
        facts << Tr::tr("%1 m tall").arg(QLocale().toString(sceneHeight(object), 'f', 2))
              << Tr::tr("Joints: %1").arg(character->nodeCount())
              << (character->skin->empty() ? Tr::tr("No skin") : trianglesText(*character->skin));
    else if (const auto* prop = object.as<Prop>())
        facts << trianglesText(*prop->imported);
    if (!isCharacter(object) && !object.tracks.empty())
        facts << Tr::tr("Keyed");
    return facts.join(" · ");
}

QTreeWidget* twoColumns(const char* name, const QStringList& headings) {
    auto* tree = new QTreeWidget;
    tree->setObjectName(name);
    tree->setAccessibleName(headings.front());
    tree->setHeaderLabels(headings);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    tree->setMaximumHeight(170);
    return tree;
}

class ImportDialog : public FormDialog {
public:
    ImportDialog(QWidget* parent, const QString& path, ReadOptions options, FileContents contents)
        : FormDialog(QFileInfo(path).fileName(), Tr::tr("Import"), importSpecs(),
                     {{"scale", options.metresPerUnit.value_or(1)}, {"curves", false}, {"root_offset", false}}, parent),
          path_(path), options_(std::move(options)), contents_(std::move(contents)),
          objects_(twoColumns("contents", {Tr::tr("Object"), Tr::tr("What it is")})),
          animations_(twoColumns("animations", {Tr::tr("Animation"), Tr::tr("Length")})), encoding_(new QComboBox) {
        setObjectName("import");
        setAttribute(Qt::WA_DeleteOnClose, false);
        setMinimumWidth(540);
        objects_->setSelectionMode(QAbstractItemView::NoSelection);
        animations_->setRootIsDecorated(false);
        animations_->setToolTip(Tr::tr("Choose the one that plays. A character keeps the others as clips."));
        addAbove(objects_);
        addAbove(animations_);
        addEncodingRow();
        form().setRowVisible("scale", isModelPath(path));
        form().setRowVisible("curves", findFormat(path) == findFormat(".fbx"));
        form().setRowVisible("root_offset", findFormat(path) == findFormat(".bvh"));
        list();
        connect(&form(), &ParamForm::edited, this, &ImportDialog::reread);
        // Later, because the list is then made anew.
        connect(animations_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            options_.animation = item ? item->text(0) : QString();
            QMetaObject::invokeMethod(this, &ImportDialog::reread, Qt::QueuedConnection);
        });
        setAction([this] {
            if (encoding() != options_.encoding)
                reread();
            return contents_.problem.isEmpty();
        });
    }

    const Scene& scene() const { return contents_.content.scene; }

private:
    void addEncodingRow() {
        encoding_->setObjectName("encoding");
        encoding_->setEditable(true);
        encoding_->addItems({"UTF-8", "windows-1252", "Shift_JIS", "GB18030", "Big5", "EUC-KR", "windows-1251"});
        encoding_->setToolTip(
            Tr::tr("How the file's names are stored. Any name that Qt's decoder knows can be typed."));
        auto* row = new QWidget;
        auto* layout = new QFormLayout(row);
        layout->setContentsMargins({});
        layout->addRow(Tr::tr("Encoding"), encoding_);
        addBelow(row);
        connect(encoding_, &QComboBox::activated, this, &ImportDialog::reread);
    }

    QString encoding() const {
        return encoding_->currentText().trimmed() == "UTF-8" ? QString() : encoding_->currentText().trimmed();
    }

    void reread() {
        // The animations' names change with the encoding.
        if (std::exchange(options_.encoding, encoding()) != encoding())
            options_.animation.clear();
        if (isModelPath(path_))
            options_.metresPerUnit = form().values()["scale"].toDouble();
        options_.followsCurves = form().values()["curves"].toBool();
        options_.addsRootOffset = form().values()["root_offset"].toBool();
        QApplication::setOverrideCursor(Qt::WaitCursor);
        const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
        contents_ = FileContents::read(path_, options_);
        list();
    }

    void listBelow(ObjectId parent, QTreeWidgetItem* row) {
        for (const Shared<Object>& object : scene().objects) {
            if (object->parent.object != parent)
                continue;
            auto* item = new QTreeWidgetItem(row, {object->name, factsOf(*object)});
            item->setIcon(0, iconNamed(kindOf(*object).key));
            listBelow(object->id, item);
        }
    }

    void list() {
        objects_->clear();
        listBelow(ObjectId::None, objects_->invisibleRootItem());
        objects_->expandAll();
        const QSignalBlocker quiet(animations_);
        animations_->clear();
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        for (const auto& [name, seconds, plays] : contents_.content.animations) {
            auto* item = new QTreeWidgetItem(animations_, {name, Tr::tr("%1 s").arg(seconds, 0, 'f', 2)});
            item->setIcon(0, plays ? iconNamed("play") : QIcon(blank));
            if (options_.animation.isEmpty() ? plays && !animations_->currentItem() : name == options_.animation)
                animations_->setCurrentItem(item);
        }
        animations_->setVisible(animations_->topLevelItemCount() > 0);
        const bool fails = !contents_.problem.isEmpty();
        showNote(fails ? contents_.problem : contents_.warnings.join("\n\n"), fails);
    }

    QString path_;
    ReadOptions options_;
    FileContents contents_;
    QTreeWidget* objects_;
    QTreeWidget* animations_;
    QComboBox* encoding_;
};

} // namespace

FileContents FileContents::read(const QString& path, const ReadOptions& options) {
    FileContents contents;
    try {
        contents.content = readListedScene(path, options, contents.warnings);
    } catch (const MissingSkeleton&) {
        throw;
    } catch (...) {
        contents.problem = currentFailure();
    }
    return contents;
}

bool FileContents::needsDialog(const QString& path) const {
    const QString said = problem + warnings.join(' ');
    if (said.contains(encodingAdvice({})) || said.contains(rootOffsetAdvice()))
        return true;
    return isModelPath(path) &&
           (content.animations.size() > 1 || content.scene.objects.size() > 1 || !warnings.isEmpty());
}

std::optional<Scene> askImport(QWidget* parent, const QString& path, const ReadOptions& options,
                               FileContents contents) {
    ImportDialog dialog(parent, path, options, std::move(contents));
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.scene()) : std::nullopt;
}

std::optional<ReadOptions> askReadOptions(QWidget* parent, const QString& path, double rate) {
    if (findFormat(path) != findFormat(".chan"))
        return ReadOptions{};
    const ParamSpecs specs{chanOrderSpec(), fileAxesSpec(axesChoices()), fileUnitSpec()};
    FormDialog dialog(QFileInfo(path).fileName(), Tr::tr("Read"), specs,
                      {{"order", "zxy"}, {"axes", "y-up"}, {"unit", 1}}, parent);
    dialog.setAttribute(Qt::WA_DeleteOnClose, false);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    const Values& values = dialog.form().values();
    return ReadOptions{{},
                       rate,
                       values["unit"].toDouble(),
                       choiceOf<Axes>(values["axes"].toString(), axesChoices()),
                       chanOrderNamed(values["order"].toString())};
}

std::optional<FileContents> readWithSkeleton(QWidget* parent, const QString& path, ReadOptions& options) {
    try {
        return FileContents::read(path, options);
    } catch (const MissingSkeleton&) {
        rememberFolderOf(path);
        options.skeleton = askFileToRead(parent, Tr::tr("Choose the Skeleton of %1").arg(QFileInfo(path).fileName()),
                                         filterOf(*findFormat(".asf")));
        return options.skeleton.isEmpty() ? std::nullopt : std::optional(FileContents::read(path, options));
    }
}

} // namespace marey
