#include "ui/widgets/messages.h"

#include <QMessageBox>
#include <QPushButton>

namespace marey {

namespace {

void showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& details) {
    auto* box = new QMessageBox(icon, Tr::tr("Marey"), text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setDetailedText(details);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

void showError(QWidget* parent, const QString& message) {
    showMessage(parent, QMessageBox::Critical, message, {});
}

void showWarnings(QWidget* parent, const Warnings& warnings) {
    constexpr qsizetype shown = 5;
    if (!warnings.isEmpty())
        showMessage(parent, QMessageBox::Warning, warnings.mid(0, shown).join("\n\n"), warnings.mid(shown).join('\n'));
}

bool attempt(QWidget* parent, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (...) {
        showError(parent, currentFailure());
    }
    return false;
}

bool confirm(QWidget* parent, const QString& question, const QString& yes) {
    QMessageBox box(QMessageBox::Question, Tr::tr("Marey"), question, QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Yes)->setText(yes);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Yes;
}

} // namespace marey
