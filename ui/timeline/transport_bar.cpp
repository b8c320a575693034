#include "ui/timeline/transport_bar.h"

#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QLabel>

namespace marey {

TransportBar::TransportBar(Document& document, Playback& playback, const QList<QAction*>& buttons, QWidget* parent)
    : QToolBar(Tr::tr("Transport"), parent), document_(document), playback_(playback) {
    setObjectName("transport");
    setIconSize({16, 16});
    addActions(buttons);
    frame_ = addField(frameSpec("frame", QT_TRANSLATE_NOOP("Marey", "Frame"),
                                QT_TRANSLATE_NOOP("Marey", "The frame under the playhead, counted from 0.")));
    loopFirst_ = addField(frameSpec("loop_first", QT_TRANSLATE_NOOP("Marey", "Loop"),
                                    QT_TRANSLATE_NOOP("Marey", "The first frame that playback loops over.")));
    loopLast_ = addField(frameSpec("loop_last", QT_TRANSLATE_NOOP("Marey", "to"),
                                   QT_TRANSLATE_NOOP("Marey", "The last frame that playback loops over.")));
    speed_ = addField({.key = "speed",
                       .label = QT_TRANSLATE_NOOP("Marey", "Speed"),
                       .help = QT_TRANSLATE_NOOP("Marey", "How fast playback runs, from 0.1 to 4 times real time."),
                       .unit = "×",
                       .min = Playback::minSpeed,
                       .max = Playback::maxSpeed});

    connect(frame_, &NumberField::edited, this, [this](double frame) {
        playback_.setPlaying(false);
        document_.setFrame(roundToInt(frame));
        refresh();
    });
    // Playback would overwrite what is being typed.
    connect(qApp, &QApplication::focusChanged, this, [this](const QWidget* old, const QWidget* now) {
        if (old && now == frame_)
            playback_.setPlaying(false);
    });
    connect(loopFirst_, &NumberField::edited, this, [this](double frame) {
        playback_.setLoop(FrameRange{roundToInt(frame), std::max(roundToInt(frame), playback_.loop().last)});
    });
    connect(loopLast_, &NumberField::edited, this,
            [this](double frame) { playback_.setLoop(FrameRange{playback_.loop().first, roundToInt(frame)}); });
    connect(speed_, &NumberField::edited, &playback, &Playback::setSpeed);
    connect(&document, &Document::changed, this, &TransportBar::refresh);
    connect(&playback, &Playback::changed, this, &TransportBar::refresh);
    refresh();
}

NumberField* TransportBar::addField(const ParamSpec& spec) {
    auto* label = new QLabel(translated(spec.label));
    label->setContentsMargins(5, 0, 3, 0);
    addWidget(label);
    auto* field = new NumberField(spec);
    field->setLive(true);
    field->setFixedWidth(fontMetrics().horizontalAdvance("00000") + 14);
    addWidget(field);
    return field;
}

void TransportBar::refresh() {
    frame_->setValue(document_.frame());
    loopFirst_->setValue(playback_.loop().first);
    loopLast_->setValue(playback_.loop().last);
    speed_->setValue(playback_.speed());
}

} // namespace marey
