#pragma once

#include "core/document/playback.h"
#include "core/edit/channels.h"

#include <QWidget>

class QListWidget;

namespace marey {

class CurveCanvas;
class ParamForm;

/// The curves of the selected nodes, with a list to choose channels from and fields for exact values.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    CurveEditor(Document& document, Playback& playback, QWidget* parent = nullptr);

    void fit();
    void frameKeys();

    bool isNormalised() const;
    void setNormalised(bool on);

    QSize sizeHint() const override { return {900, 150}; }

private:
    void listChannels();
    void showChosenChannels();
    void showActiveKey();
    void typeInto(const QString& field, double value);

    Document& document_;
    std::vector<CurveChannel> channels_;
    QListWidget* list_;
    ParamForm* keyForm_;
    CurveCanvas* canvas_;
};

} // namespace marey
