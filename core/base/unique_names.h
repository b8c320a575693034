#pragma once

#include <QHash>

namespace marey {

/// Hands out names of which no two are equal, in constant time each.
class UniqueNames {
public:
    bool has(const QString& name) const { return numbers_.contains(name); }

    /// `wanted`, or else "wanted_2", "wanted_3" and so on.
    QString claim(const QString& wanted) {
        QString name = wanted;
        while (has(name))
            name = wanted + '_' + QString::number(++numbers_[wanted]);
        numbers_[name] = 1;
        return name;
    }

private:
    /// The last number that each was given.
    QHash<QString, int> numbers_;
};

} // namespace marey
