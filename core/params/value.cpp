#include "core/params/value.h"

#include "core/base/time.h"

namespace marey {

Value::Value() = default;

Value::Value(bool flag) : held_(flag) {}

Value::Value(int number) : held_(static_cast<double>(number)) {}

Value::Value(double number) : held_(number) {}

Value::Value(const char* text) : held_(QString(text)) {}

Value::Value(QString text) : held_(std::move(text)) {}

Value::Value(const Eigen::Vector3d& vector) : held_(std::in_place_type<Eigen::Vector3d>, vector) {}

Value::Value(NodeRef reference) : held_(std::in_place_type<NodeRef>, reference) {}

Value::Value(ValueList items) : held_(std::move(items)) {}

bool Value::toBool() const {
    return is<bool>() && std::get<bool>(held_);
}

int Value::toInt() const {
    return roundToInt(toDouble());
}

double Value::toDouble() const {
    return is<double>() ? std::get<double>(held_) : 0;
}

QString Value::toString() const {
    return is<QString>() ? std::get<QString>(held_) : QString();
}

Eigen::Vector3d Value::toVector() const {
    return is<Eigen::Vector3d>() ? std::get<Eigen::Vector3d>(held_) : Eigen::Vector3d(0, 0, 0);
}

NodeRef Value::toReference() const {
    return is<NodeRef>() ? std::get<NodeRef>(held_) : NodeRef{};
}

const ValueList& Value::toList() const {
    static const ValueList none;
    return is<ValueList>() ? std::get<ValueList>(held_) : none;
}

bool Value::operator==(const Value& other) const {
    return held_ == other.held_;
}

const Value& Values::operator[](const QString& key) const {
    static const Value none;
    const auto found = byKey_.find(key);
    return found == byKey_.end() ? none : found->second;
}

} // namespace marey
