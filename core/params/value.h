#pragma once

#include "core/base/ids.h"

#include <QString>

#include <Eigen/Core>

#include <map>
#include <variant>
#include <vector>

namespace marey {

class Values;
/// The items of a list, each with the values of the items' own table.
using ValueList = std::vector<Values>;

/// A parameter's value, or none. A choice is its key, as text; a colour is a vector.
/// Asking for another type than it holds gives that type's zero.
class Value {
public:
    Value();
    Value(bool flag);
    Value(int number);
    Value(double number);
    Value(const char* text);
    Value(QString text);
    Value(const Eigen::Vector3d& vector);
    Value(NodeRef reference);
    Value(ValueList items);

    template <class Type>
    bool is() const {
        return std::holds_alternative<Type>(held_);
    }

    bool isNone() const { return is<std::monostate>(); }

    bool toBool() const;
    int toInt() const;
    double toDouble() const;
    QString toString() const;
    Eigen::Vector3d toVector() const;
    NodeRef toReference() const;
    const ValueList& toList() const;

    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, double, QString, Eigen::Vector3d, NodeRef, ValueList> held_;
};

/// Values by their parameters' keys.
class Values {
public:
    Values() = default;

    Values(std::initializer_list<std::pair<const QString, Value>> entries) : byKey_(entries) {}

    /// None for a key that it lacks.
    const Value& operator[](const QString& key) const;

    bool contains(const QString& key) const { return byKey_.contains(key); }

    void set(const QString& key, Value value) { byKey_.insert_or_assign(key, std::move(value)); }

    void remove(const QString& key) { byKey_.erase(key); }

    auto begin() const { return byKey_.begin(); }

    auto end() const { return byKey_.end(); }

    bool operator==(const Values&) const = default;

private:
    std::map<QString, Value> byKey_;
};

} // namespace marey
