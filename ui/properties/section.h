#pragma once

#include <QWidget>

class QBoxLayout;

namespace marey {

/// Rows under a heading, which a click folds away. Sections with the same id remember that together, between runs.
class Section : public QWidget {
    Q_OBJECT

public:
    /// Its heading is named "section." and the id.
    Section(const QString& id, const QString& title);

    QBoxLayout& rows() const { return *rows_; }

private:
    QBoxLayout* rows_;
};

} // namespace marey
