#include "ui/window/manual.h"

#include "core/base/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTextBrowser>

namespace marey {

namespace {

constexpr int manualWidth = 900;

class ManualBrowser : public QTextBrowser {
public:
    /// Pictures are made to fit the page.
    QVariant loadResource(int type, const QUrl& name) override {
        QVariant found = QTextBrowser::loadResource(type, name);
        const QImage image = type == QTextDocument::ImageResource ? QImage::fromData(found.toByteArray()) : QImage();
        return image.width() > manualWidth - 90 ? image.scaledToWidth(manualWidth - 90, Qt::SmoothTransformation)
                                                : found;
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Manual"));
    auto* browser = new ManualBrowser;
    browser->setObjectName("manual");
    browser->document()->setDocumentMargin(16);
    browser->setSource("qrc:/manual/" + page);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(Tr::tr("Back"), QDialogButtonBox::ResetRole), &QPushButton::clicked, browser,
                     &QTextBrowser::backward);
    QObject::connect(buttons->addButton(Tr::tr("Contents"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
                     browser, [browser] { browser->setSource(QUrl("qrc:/manual/README.md")); });
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(browser);
    column->addWidget(buttons);
    dialog->resize(manualWidth, 640);
    dialog->show();
}

} // namespace marey
