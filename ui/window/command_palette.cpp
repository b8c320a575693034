#include "ui/window/command_palette.h"

#include "ui/window/menu.h"

#include <QBoxLayout>
#include <QDialog>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTimer>
#include <QTreeWidget>

namespace marey {

namespace {

class CommandPalette : public QDialog {
public:
    explicit CommandPalette(QMainWindow& window)
        : QDialog(&window), commands_(commandsOf(window)), search_(new QLineEdit), list_(new QTreeWidget) {
        setObjectName("palette");
        setWindowTitle(Tr::tr("Find a Command"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(620, 380);
        search_->setObjectName("search");
        search_->setPlaceholderText(Tr::tr("Type part of a command's name"));
        list_->setColumnCount(3);
        list_->setHeaderHidden(true);
        list_->setRootIsDecorated(false);
        list_->setFocusPolicy(Qt::NoFocus);
        list_->header()->setStretchLastSection(false);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search_);
        column->addWidget(list_);
        connect(search_, &QLineEdit::textChanged, this, &CommandPalette::narrow);
        connect(list_, &QTreeWidget::itemClicked, this, &CommandPalette::run);
        narrow({});
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int row = list_->indexOfTopLevelItem(list_->currentItem());
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
            run();
        else if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down)
            QDialog::keyPressEvent(event);
        else if (QTreeWidgetItem* next = list_->topLevelItem(row + (event->key() == Qt::Key_Up ? -1 : 1)))
            list_->setCurrentItem(next);
    }

private:
    /// Every word must be in a command's name or its menu. Those that can run come first, and the best fit among them.
    void narrow(const QString& text) {
        const QStringList words = text.split(' ', Qt::SkipEmptyParts);
        shown_ = commands_;
        std::erase_if(shown_, [&](const ListedCommand& command) {
            return std::ranges::any_of(words, [&](const QString& word) {
                return !(command.menu + ' ' + command.action->iconText()).contains(word, Qt::CaseInsensitive);
            });
        });
        std::ranges::stable_sort(shown_, {}, [&](const ListedCommand& command) {
            const QString name = command.action->iconText();
            const auto isWithinAWord = [&](const QString& word) {
                return !(' ' + command.menu + ' ' + name).contains(' ' + word, Qt::CaseInsensitive);
            };
            return std::tuple(!command.action->isEnabled(), std::ranges::count_if(words, isWithinAWord),
                              name.compare(text.trimmed(), Qt::CaseInsensitive) != 0,
                              !name.startsWith(words.value(0), Qt::CaseInsensitive),
                              !name.contains(words.value(0), Qt::CaseInsensitive));
        });
        list_->clear();
        for (const auto& [action, menu] : shown_) {
            auto* item = new QTreeWidgetItem(
                list_, {action->iconText(), menu, action->shortcut().toString(QKeySequence::NativeText)});
            item->setForeground(1, palette().placeholderText());
            item->setDisabled(!action->isEnabled());
        }
        list_->setCurrentItem(list_->topLevelItem(0));
    }

    void run() {
        const int row = list_->indexOfTopLevelItem(list_->currentItem());
        if (row < 0 || !shown_[row].action->isEnabled())
            return;
        // The command may open a dialog of its own, or want the focus.
        QTimer::singleShot(0, shown_[row].action, &QAction::trigger);
        accept();
    }

    std::vector<ListedCommand> commands_;
    std::vector<ListedCommand> shown_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace

void showCommandPalette(QMainWindow& window) {
    (new CommandPalette(window))->open();
}

} // namespace marey
