#pragma once

#include "core/document/playback.h"

#include <QToolBar>

namespace marey {

class NumberField;

/// The transport buttons, and the fields for frame, loop range and speed.
class TransportBar : public QToolBar {
    Q_OBJECT

public:
    TransportBar(Document& document, Playback& playback, const QList<QAction*>& buttons, QWidget* parent = nullptr);

private:
    NumberField* addField(const ParamSpec& spec);
    void refresh();

    Document& document_;
    Playback& playback_;
    NumberField* frame_;
    NumberField* loopFirst_;
    NumberField* loopLast_;
    NumberField* speed_;
};

} // namespace marey
