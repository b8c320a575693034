#pragma once

#include "core/io/text/json_values.h"

namespace marey {

/// Checked access to the fields of a JSON object: each throws an Error that names a missing or wrong field.
class JsonFields {
public:
    explicit JsonFields(const QJsonValue& value);

    const QJsonObject& object() const { return object_; }

    bool has(const char* key) const { return object_.contains(QLatin1String(key)); }

    QJsonValue operator[](const char* key) const { return object_.value(QLatin1String(key)); }

    double number(const char* key) const;
    int integer(const char* key, int min, int max) const;
    QString text(const char* key) const;
    /// False if missing.
    bool flag(const char* key) const;
    Eigen::Vector3d vector(const char* key) const;
    /// Empty if missing.
    QJsonArray list(const char* key) const;

    /// The place of the field's text in `names`, as an enum.
    template <class Enum>
    Enum choice(const char* key, const QStringList& names) const {
        const qsizetype index = names.indexOf(text(key));
        require(index >= 0, key);
        return static_cast<Enum>(index);
    }

    static void require(bool holds, const char* key);

private:
    QJsonObject object_;
};

/// Parses a JSON object; an error names the line.
QJsonObject parseJsonObject(const QByteArray& text, const QString& file);

} // namespace marey
