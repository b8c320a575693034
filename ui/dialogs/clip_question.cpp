#include "ui/dialogs/clip_question.h"

#include "core/base/text.h"
#include "core/edit/character/strip_edits.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace marey {

std::optional<ClipChange> askClipChange(QWidget* parent, const Scene& scene, PartRef strip) {
    const int others = otherUsesOf(scene, strip);
    if (others == 0)
        return ClipChange::Everywhere;
    QMessageBox box(QMessageBox::Question, Tr::tr("Marey"),
                    Tr::tr("Other strips play the clip of “%1” too (%2). Change it for all, or give this strip a copy?")
                        .arg(clipTitle(scene, strip))
                        .arg(others),
                    QMessageBox::YesToAll | QMessageBox::Yes | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::YesToAll)->setText(Tr::tr("All Strips"));
    box.button(QMessageBox::Yes)->setText(Tr::tr("Only This Strip"));
    box.setDefaultButton(QMessageBox::Yes);
    const int answer = box.exec();
    if (answer != QMessageBox::Yes && answer != QMessageBox::YesToAll)
        return std::nullopt;
    return answer == QMessageBox::Yes ? ClipChange::ThisStripOnly : ClipChange::Everywhere;
}

QString clipTitle(const Scene& scene, PartRef strip) {
    return hasStrip(scene, strip) ? stripAt(scene, strip).name : scene.at(strip.object).name;
}

} // namespace marey
