#include "core/io/project/project_file.h"

#include "core/io/project/project.h"
#include "core/io/text/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace marey {

namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return !path.isEmpty() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex();
}

} // namespace

ProjectOrigin originAt(const QString& path) {
    return {path, digestOf(contentsOf(path))};
}

QString theirCopyOf(const QString& path) {
    const QFileInfo file(path);
    for (int number = 1;; ++number) {
        const QString tag = number == 1 ? ".theirs." : QString(".theirs-%1.").arg(number);
        if (QString copy = file.dir().filePath(file.completeBaseName() + tag + file.suffix()); !QFileInfo::exists(copy))
            return copy;
    }
}

ProjectOrigin saveProject(const Scene& scene, const QString& path, const ProjectOrigin& known, bool force) {
    const QByteArray old = contentsOf(path);
    const bool theirs =
        !old.isEmpty() && !known.path.isEmpty() && isSameFile(path, known.path) && digestOf(old) != known.digest;
    if (theirs && !force)
        throw ChangedOnDisk(Tr::tr("The file has been changed by someone else since it was opened."), path);
    const QByteArray text = projectText(scene);
    FileWriter file(path);
    file.write(viewOf(text));
    if (theirs)
        writeFile(theirCopyOf(path), viewOf(old));
    // A backup that cannot be made, as on a disk with room for one copy, must not cost the work itself.
    if (!old.isEmpty() && old != text && (QFile::remove(path + ".bak") || !QFile::exists(path + ".bak")))
        QFile::copy(path, path + ".bak");
    file.commit();
    return {path, digestOf(text)};
}

void writeOrigin(const ProjectOrigin& origin, const QString& file) {
    const QString path = origin.path.isEmpty() ? QString() : QFileInfo(origin.path).absoluteFilePath();
    writeFile(file, viewOf(QJsonDocument(QJsonObject{{"path", path}, {"digest", QString(origin.digest)}}).toJson()));
}

ProjectOrigin readOrigin(const QString& file) {
    const QJsonObject json = QJsonDocument::fromJson(contentsOf(file)).object();
    return {json["path"].toString(), json["digest"].toString().toLatin1()};
}

} // namespace marey
