#pragma once

#include "core/io/formats.h"

#include <QWidget>

namespace marey {

/// The folder that the user last read or wrote in.
QString lastFolder();
void rememberFolderOf(const QString& path);

/// A name filter such as "Biovision motion (*.bvh)".
QString filterOf(const Format& format);
/// Filters for all that can be read, together and one by one.
QString readableFilters(bool withProjects);

QString soundFilters();
/// Beside a project's file and named after it; for one that has none, in the user's folder for videos.
QString outputPathFor(const QString& project, const QString& extension);

/// These return an empty path if the user cancels.
QString askFileToRead(QWidget* parent, const QString& title, const QString& filters);
QStringList askFilesToRead(QWidget* parent, const QString& title, const QString& filters);
/// A name typed without one of the filters' extensions gets the chosen filter's.
QString askFileToWrite(QWidget* parent, const QString& title, const QString& filters, const QString& suggestedName);
QString askFolder(QWidget* parent, const QString& title);

} // namespace marey
