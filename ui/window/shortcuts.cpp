#include "ui/window/shortcuts.h"

#include "ui/dialogs/form_dialog.h"
#include "ui/window/menu.h"

#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace marey {

namespace {

constexpr const char* builtInShortcuts = "builtInShortcuts";

/// Reports the first combination at once, where QKeySequenceEdit waits a second for more.
class KeyCatcher : public QKeySequenceEdit {
public:
    explicit KeyCatcher(std::function<void(QKeyCombination)> caught) : caught_(std::move(caught)) {}

protected:
    void keyPressEvent(QKeyEvent* event) override {
        QKeySequenceEdit::keyPressEvent(event);
        if (!keySequence().isEmpty())
            caught_(keySequence()[0]);
    }

private:
    std::function<void(QKeyCombination)> caught_;
};

class ShortcutSheet : public FormDialog {
public:
    ShortcutSheet(QMainWindow& window, QWidget* parent)
        : FormDialog(Tr::tr("Keyboard Shortcuts"), {}, {}, {}, parent), window_(window), commands_(commandsOf(window)),
          list_(new QTreeWidget), keys_(new KeyCatcher([this](QKeyCombination pressed) {
              assign(pressed == QKeyCombination(Qt::Key_Escape) ? QKeySequence() : QKeySequence(pressed));
          })) {
        auto* filter = new QLineEdit;
        filter->setObjectName("filter");
        filter->setPlaceholderText(Tr::tr("Search"));
        list_->setHeaderLabels({Tr::tr("Command"), Tr::tr("Shortcut"), Tr::tr("Menu")});
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->setRootIsDecorated(false);
        list_->setMinimumSize(680, 400);
        for (const auto& [action, menu] : commands_)
            new QTreeWidgetItem(list_, {action->iconText(), {}, menu});
        keys_->setAccessibleName(Tr::tr("Shortcut"));
        for (QWidget* widget : std::array<QWidget*, 3>{filter, list_, keys_})
            addBelow(widget);
        connect(filter, &QLineEdit::textChanged, this, &ShortcutSheet::showOnly);
        connect(list_, &QTreeWidget::itemActivated, keys_, qOverload<>(&QWidget::setFocus));

        addButton(Tr::tr("Restore Defaults"), [this] {
            QSettings().remove("shortcuts");
            refresh();
        });
        // Enter starts a change here, and must not close the sheet.
        for (QPushButton* button : findChildren<QPushButton*>())
            button->setAutoDefault(false);
        refresh();
        filter->setFocus();
    }

private:
    void showOnly(const QString& text) {
        for (int row = 0; row < countOf(commands_); ++row) {
            QTreeWidgetItem& item = *list_->topLevelItem(row);
            item.setHidden(
                !QStringList{item.text(0), item.text(1), item.text(2)}.join(' ').contains(text, Qt::CaseInsensitive));
        }
    }

    /// The command that had these keys loses them.
    void assign(const QKeySequence& pressed) {
        keys_->clear();
        list_->setFocus();
        const int row = list_->indexOfTopLevelItem(list_->currentItem());
        if (row < 0)
            return;
        QString loser;
        for (const auto& [action, menu] : commands_) {
            QList<QKeySequence> kept = action->shortcuts();
            if (action != commands_[row].action && kept.removeAll(pressed) > 0) {
                QSettings().setValue("shortcuts/" + action->objectName(), QKeySequence::listToString(kept));
                loser = action->iconText();
            }
        }
        QSettings().setValue("shortcuts/" + commands_[row].action->objectName(), pressed.toString());
        refresh();
        if (!loser.isEmpty())
            showNote(Tr::tr("“%1” no longer has this shortcut.").arg(loser), true);
    }

    void refresh() {
        applyChosenShortcuts(window_);
        for (int row = 0; row < countOf(commands_); ++row)
            list_->topLevelItem(row)->setText(
                1, QKeySequence::listToString(commands_[row].action->shortcuts(), QKeySequence::NativeText));
        showNote(Tr::tr("To change a shortcut, choose its command, press Enter, then press the new keys. Escape then "
                        "leaves it without one."),
                 false);
    }

    QMainWindow& window_;
    std::vector<ListedCommand> commands_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
};

} // namespace

void applyChosenShortcuts(QMainWindow& window) {
    const QSettings settings;
    for (const auto& [action, menu] : commandsOf(window)) {
        if (!action->property(builtInShortcuts).isValid())
            action->setProperty(builtInShortcuts, QKeySequence::listToString(action->shortcuts()));
        QList<QKeySequence> chosen = QKeySequence::listFromString(
            settings.value("shortcuts/" + action->objectName(), action->property(builtInShortcuts)).toString());
        chosen.removeAll(QKeySequence());
        if (chosen != action->shortcuts())
            assignShortcuts(*action, chosen);
    }
}

void showShortcuts(QMainWindow& window, QWidget* parent) {
    (new ShortcutSheet(window, parent))->open();
}

} // namespace marey
