#pragma once

#include <QFrame>

namespace marey {

/// The card that an empty project shows: how to begin, with a button for each action.
class Welcome : public QFrame {
public:
    /// Centres itself on `parent`.
    Welcome(const QList<QAction*>& beginnings, const QList<QAction*>& examples, QWidget* parent);
};

} // namespace marey
