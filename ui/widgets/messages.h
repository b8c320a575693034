#pragma once

#include "core/base/error.h"

#include <QWidget>

#include <functional>

namespace marey {

/// These return at once; the box stays until the user closes it.
void showError(QWidget* parent, const QString& message);
void showWarnings(QWidget* parent, const Warnings& warnings);

/// Runs what a user asked for, and shows whatever it throws. False if it threw.
bool attempt(QWidget* parent, const std::function<void()>& action);

/// Asks whether to go on with something that cannot be undone.
bool confirm(QWidget* parent, const QString& question, const QString& yes);

} // namespace marey
