#include "ui/dialogs/file_dialogs.h"

#include "ui/widgets/messages.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace marey {

QString lastFolder() {
    return QSettings().value("lastFolder", QDir::currentPath()).toString();
}

void rememberFolderOf(const QString& path) {
    if (!path.isEmpty())
        QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
}

QString filterOf(const Format& format) {
    return QString("%1 (*.%2)").arg(translated(format.label), format.extension);
}

QString readableFilters(bool withProjects) {
    QStringList filters;
    QStringList patterns;
    for (const Format& format : formats()) {
        if (!format.read || (format.content == Content::Project && !withProjects))
            continue;
        if (!filters.isEmpty() && filters.back().startsWith(translated(format.label) + " ("))
            filters.back().insert(filters.back().size() - 1, QString(" *.") + format.extension);
        else
            filters << filterOf(format);
        patterns << QString("*.") + format.extension;
    }
    return Tr::tr("All that Marey reads (%1)").arg(patterns.join(' ')) + ";;" + filters.join(";;") + ";;" +
           Tr::tr("All files") + " (*)";
}

QString soundFilters() {
    return readableFilters(false).section(";;", -2);
}

QString outputPathFor(const QString& project, const QString& extension) {
    const QFileInfo file(project.isEmpty()
                             ? QDir(QStandardPaths::writableLocation(QStandardPaths::MoviesLocation)).filePath("shot")
                             : project);
    return file.dir().absoluteFilePath(file.completeBaseName() + '.' + extension);
}

QString askFileToRead(QWidget* parent, const QString& title, const QString& filters) {
    QString path = QFileDialog::getOpenFileName(parent, title, lastFolder(), filters);
    rememberFolderOf(path);
    return path;
}

QStringList askFilesToRead(QWidget* parent, const QString& title, const QString& filters) {
    QStringList paths = QFileDialog::getOpenFileNames(parent, title, lastFolder(), filters);
    rememberFolderOf(paths.value(0));
    return paths;
}

QString askFileToWrite(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName) {
    QString chosen;
    QString path =
        QFileDialog::getSaveFileName(parent, title, QDir(lastFolder()).filePath(suggestedName), filters, &chosen);
    const QString suffix = QFileInfo(path).suffix();
    if (!path.isEmpty() && !filters.contains("*." + suffix + ')', Qt::CaseInsensitive)) {
        path += (chosen.isEmpty() ? filters : chosen).section('*', 1, 1).section(')', 0, 0);
        if (QFileInfo::exists(path) &&
            !confirm(parent, Tr::tr("%1 exists already. Replace it?").arg(path), Tr::tr("Replace")))
            return {};
    }
    rememberFolderOf(path);
    return path;
}

QString askFolder(QWidget* parent, const QString& title) {
    return QFileDialog::getExistingDirectory(parent, title, lastFolder());
}

} // namespace marey
