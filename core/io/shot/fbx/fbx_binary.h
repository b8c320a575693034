#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace marey {

constexpr int fbxVersion = 7400;

/// A record of a binary FBX: a name, typed fields, and the records within it. It holds them as the file's bytes. The
/// C++ type of a field decides its type in the file, where a QByteArray is raw data and any other string is text.
class FbxElement {
public:
    /// Without a name, it only gathers records.
    FbxElement() = default;

    template <class... Fields>
    explicit FbxElement(std::string_view name, const Fields&... fields) : name_(name), fieldCount_(sizeof...(fields)) {
        (addField(fields), ...);
    }

    FbxElement& add(const FbxElement& child);

    template <class... Fields>
    FbxElement& add(std::string_view name, const Fields&... fields) {
        return add(FbxElement(name, fields...));
    }

    /// Adds the records that another holds.
    FbxElement& addAll(const FbxElement& other);

    std::size_t size() const { return fields_.size() + children_.size(); }

    /// Writes a file that holds `header`, the file's identity, and these, which it takes apart.
    static void write(const QString& path, const FbxElement& header, std::span<FbxElement> sections);

private:
    void addField(bool value);
    void addField(int value);
    void addField(std::int64_t value);
    void addField(double value);
    void addField(const char* text);
    void addField(const std::string& text);
    void addField(const QByteArray& bytes);
    void addField(const std::vector<int>& numbers);
    void addField(const std::vector<std::int64_t>& numbers);
    void addField(const std::vector<float>& numbers);
    void addField(const std::vector<double>& numbers);

    /// What comes before the records within it, and after them.
    std::string opening() const;
    std::string_view closing() const;

    std::string name_;
    std::size_t fieldCount_ = 0;
    std::string fields_;
    /// Until they are written, each begins with its length, where the file has the offset of its end.
    std::string children_;
};

} // namespace marey
