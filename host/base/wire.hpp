// Plain structs as bytes, member by member. Reading trusts nothing.
#pragma once

#include <boost/mp11/algorithm.hpp>
#include <boost/pfr/core.hpp>

#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace graft::host::wire {

static_assert(std::endian::native == std::endian::little, "stored snapshots are little-endian");

struct Malformed : std::runtime_error {
    Malformed() : std::runtime_error{"the data is damaged"} {}
};

/// Copied as it lies in memory. Set it for a struct with no padding, pointer or bool.
template <class T>
inline constexpr bool isFlat = (std::is_arithmetic_v<T> ||
                                std::is_enum_v<T>)&&!std::is_same_v<T, bool>;

template <class T, template <class...> class Template> inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

/// The last member of a stored struct that once lacked it. It takes no bytes while it is empty.
template <class T> struct Tail { std::vector<T> items; };

/// `out` is a string, or anything else with its `append`.
template <class Out, class T> void write(Out& out, const T& value) {
    if constexpr (isFlat<T> || std::is_same_v<T, bool>) {
        out.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (isA<T, std::vector> || std::is_same_v<T, std::string>) {
        using Item = typename T::value_type;
        write(out, static_cast<std::uint32_t>(value.size()));
        if constexpr (isFlat<Item>) {
            out.append(reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Item));
        } else {
            for (const Item& item : value) {
                write(out, item);
            }
        }
    } else if constexpr (isA<T, std::optional>) {
        write(out, value.has_value());
        if (value) {
            write(out, *value);
        }
    } else if constexpr (isA<T, Tail>) {
        if (!value.items.empty()) {
            write(out, value.items);
        }
    } else if constexpr (isA<T, std::variant>) {
        write(out, static_cast<std::uint8_t>(value.index()));
        std::visit([&](const auto& held) { write(out, held); }, value);
    } else {
        boost::pfr::for_each_field(value, [&](const auto& member) { write(out, member); });
    }
}

class Reader {
public:
    explicit Reader(std::string_view bytes) : rest(bytes) {}

    [[nodiscard]] bool atEnd() const { return rest.empty(); }

    void take(void* into, std::size_t size) {
        require(size <= rest.size());
        if (size > 0) {
            std::memcpy(into, rest.data(), size);
            rest.remove_prefix(size);
        }
    }

    template <class T> T next() {
        T value{};
        read(value);
        return value;
    }

    template <class T> void read(T& value) {
        if constexpr (isFlat<T>) {
            take(&value, sizeof value);
        } else if constexpr (std::is_same_v<T, bool>) {
            value = next<std::uint8_t>() != 0;
        } else if constexpr (isA<T, std::vector> || std::is_same_v<T, std::string>) {
            readSequence(value);
        } else if constexpr (isA<T, std::optional>) {
            if (next<bool>()) {
                read(value.emplace());
            }
        } else if constexpr (isA<T, Tail>) {
            if (!atEnd()) {
                read(value.items);
            }
        } else if constexpr (isA<T, std::variant>) {
            const auto index = next<std::uint8_t>();
            require(index < std::variant_size_v<T>);
            boost::mp11::mp_with_index<std::variant_size_v<T>>(
                index, [&](auto held) { read(value.template emplace<held>()); });
        } else {
            boost::pfr::for_each_field(value, [&](auto& member) { read(member); });
        }
    }

    static void require(bool isSound) {
        if (!isSound) {
            throw Malformed{};
        }
    }

private:
    template <class T> void readSequence(T& items) {
        using Item = typename T::value_type;
        const std::size_t count = next<std::uint32_t>();
        if constexpr (isFlat<Item>) {
            require(count <= rest.size() / sizeof(Item));
            items.resize(count);
            take(items.data(), count * sizeof(Item));
        } else {
            // An item may take far more memory than bytes, and lists may hold lists.
            require(count <= rest.size() && count * sizeof(Item) <= memoryLeft && ++depth <= 32);
            memoryLeft -= count * sizeof(Item);
            items.resize(count);
            for (Item& item : items) {
                read(item);
            }
            --depth;
        }
    }

    std::string_view rest;
    std::size_t memoryLeft = std::size_t{1} << 30U;
    int depth = 0;
};

/// Copies what is written for as long as it fits, and counts it all.
struct Cursor {
    void append(const char* bytes, std::size_t count) {
        if (count > 0 && size + count <= room.size()) {
            std::memcpy(room.data() + size, bytes, count);
        }
        size += count;
    }

    std::span<char> room;
    std::size_t size = 0;
};

/// Gives the room that it needs. What it has written is of no use if that is more than there is.
template <class T> std::size_t encode(const T& value, std::span<char> room) {
    Cursor cursor{room};
    write(cursor, value);
    return cursor.size;
}

template <class T> [[nodiscard]] std::string encode(const T& value) {
    std::string bytes;
    write(bytes, value);
    return bytes;
}

template <class T> [[nodiscard]] T decode(std::string_view bytes) {
    Reader reader{bytes};
    T value = reader.next<T>();
    Reader::require(reader.atEnd());
    return value;
}

} // namespace graft::host::wire
