#pragma once

#include <cstdint>
#include <cstring>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// Plain values to and from the cache. It is a cache that one build reads back, so memory's own layout will
// do.
namespace likeness::people {

class ByteWriter {
public:
    template <class T>
    void put(const T& value) {
        bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    template <class T>
    void put(const std::vector<T>& values) {
        put(values.size());
        if (!values.empty())
            bytes.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    }

    template <class... T>
    void putAll(const T&... values) {
        (put(values), ...);
    }

    std::string bytes;
};

/// Throws std::out_of_range where the bytes end early.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : rest_(bytes) {}

    template <class T>
    void get(T& value) {
        take(&value, sizeof value);
    }
    template <class T>
    void get(std::vector<T>& values) {
        std::size_t count = 0;
        get(count);
        if (count > rest_.size() / sizeof(T)) throw std::out_of_range("The cache ends early.");
        values.resize(count);
        if (count > 0) take(values.data(), count * sizeof(T));
    }

    template <class... T>
    void getAll(T&... values) {
        (get(values), ...);
    }

private:
    void take(void* into, std::size_t size) {
        if (size > rest_.size()) throw std::out_of_range("The cache ends early.");
        std::memcpy(into, rest_.data(), size);
        rest_.remove_prefix(size);
    }

    std::string_view rest_;
};

}  // namespace likeness::people
