#pragma once

#include <iterator>
#include <memory>
#include <utility>
#include <vector>

namespace marey {

/// An immutable value that copies share. Never null; equal when identical or equal in content.
template <class T>
class Shared {
public:
    Shared() : value_(blank()) {}

    Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    const T& operator*() const { return *value_; }

    const T* operator->() const { return value_.get(); }

    const T* get() const { return value_.get(); }

    bool operator==(const Shared& other) const { return value_ == other.value_ || *value_ == *other.value_; }

private:
    static const std::shared_ptr<const T>& blank() {
        static const auto value = std::make_shared<const T>();
        return value;
    }

    std::shared_ptr<const T> value_;
};

template <class T>
using SharedArray = Shared<std::vector<T>>;

/// A container's size as an index. The input limits keep every container within int.
template <class Container>
constexpr int countOf(const Container& container) {
    return static_cast<int>(std::size(container));
}

} // namespace marey
