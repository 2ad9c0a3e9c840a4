// How one object refers to another.
#pragma once

#include <graft/detail/payload.hpp>
#include <graft/geometry.hpp>
#include <graft/name.hpp>

#include <type_traits>

namespace graft {

namespace detail {

struct Registration {
    Name name;
    std::uint32_t bodyOffset = 0;
};

// Hidden, or two plugins' classes of one name could share it.
template <class T> GRAFT_HIDDEN inline Registration registrationOf;

template <class Message> std::uint32_t send(const graft_handle* target, Message& message) {
    static_assert(
        requires { Name(Message::name); },
        "a message needs: static constexpr graft::Name name = \"plugin.message\";");
    static_assert(std::is_trivially_copyable_v<Message> && !std::is_const_v<Message>,
                  "a message must be plain data, and not const: handlers reply by changing it");
    return host().send(target, Message::name, &message, payloadSize<Message>());
}

} // namespace detail

/// Safe to keep, and to describe as a field. Once its object is gone it tests false, reads as
/// zeros and ignores what it is told.
class Handle {
public:
    constexpr Handle() = default;
    constexpr explicit Handle(graft_handle plain) : value(plain) {}

    [[nodiscard]] constexpr graft_handle raw() const { return value; }
    explicit operator bool() const { return body() != nullptr; }
    friend constexpr bool operator==(Handle, Handle) = default;

    [[nodiscard]] Name type() const { return detail::host().type_of(value); }
    /// The same in every run, and unlike that of any other object in any level: a good name for a
    /// flag. Moving it or editing the rest of the level keeps it, so long as the object has an `id`
    /// or keeps its order among those with its legend character.
    [[nodiscard]] Name stableName() const { return detail::host().stable_name(value); }
    [[nodiscard]] bool hasTag(Name tag) const { return detail::host().has_tag(value, tag) != 0; }
    [[nodiscard]] Rect position() const { return read(&graft_body::position); }
    [[nodiscard]] Vec2 velocity() const { return read(&graft_body::velocity); }
    [[nodiscard]] Name state() const { return read(&graft_body::state); }
    /// -1 if it faces left, and 1 if right.
    [[nodiscard]] float direction() const { return static_cast<float>(read(&graft_body::facing)); }

    /// One of its described fields, whichever plugin it is from: `field<bool>("collision.ground")`.
    /// Gives `otherwise` if it has no field of that name and sort. Any number reads as any other.
    template <class V> [[nodiscard]] V field(const char* name, V otherwise = {}) const {
        graft_property found{name, 0, {}};
        detail::host().read_field(value, &found);
        if constexpr (std::is_same_v<V, bool>) {
            return found.kind == GRAFT_FIELD_BOOL ? found.value.boolean != 0 : otherwise;
        } else if constexpr (std::is_arithmetic_v<V>) {
            return found.kind == GRAFT_FIELD_FLOAT ? static_cast<V>(found.value.number) : otherwise;
        } else if constexpr (std::is_same_v<V, Name>) {
            return found.kind == GRAFT_FIELD_NAME ? V{found.value.text} : otherwise;
        } else if constexpr (std::is_same_v<V, Vec2>) {
            return found.kind == GRAFT_FIELD_VEC2 ? V{found.value.vec2} : otherwise;
        } else if constexpr (std::is_same_v<V, Rect>) {
            return found.kind == GRAFT_FIELD_RECT ? V{found.value.rect} : otherwise;
        } else if constexpr (std::is_same_v<V, Color>) {
            return found.kind == GRAFT_FIELD_COLOR ? V{found.value.color} : otherwise;
        } else {
            static_assert(std::is_same_v<V, Handle>,
                          "read a field as a number, bool, Name, Vec2, Rect, Color or Handle");
            return found.kind == GRAFT_FIELD_HANDLE ? V{found.value.handle} : otherwise;
        }
    }

    /// Sets one of its properties, as a level would, and has its `onLoad` called. False if it is
    /// gone or has no such property. A value that the property cannot take is the caller's fault.
    template <class V> bool set(const char* name, const V& newValue) const; // NOLINT(*-nodiscard)

    /// It is not drawn until the calling object calls `show` or is removed. Play is the same.
    inline void hide() const;
    inline void show() const;
    [[nodiscard]] inline bool isHidden() const;

    /// The object itself if it is a `T` of this plugin, or null. Use it within this callback only.
    template <class T> [[nodiscard]] T* as() const {
        const detail::Registration& wanted = detail::registrationOf<T>;
        if (wanted.name.empty() || type() != wanted.name) {
            return nullptr;
        }
        return reinterpret_cast<T*>(reinterpret_cast<char*>(body()) - wanted.bodyOffset);
    }

    /// Delivers at once; the handler's changes to `message` are its reply. False if nothing heard.
    template <class Message> bool send(Message&& message) const { // NOLINT(*-use-nodiscard)
        return detail::send(&value, message) != 0;
    }

    /// The object goes when the running phase of the tick ends.
    void remove() const { detail::host().remove(value); }

    /// Sets the calling object's modifier on one of this object's stats. It stacks with those of
    /// others, and lasts until it is cleared or the caller is removed.
    void modify(Name stat, float multiply, float add = 0) const {
        detail::host().modify(value, stat, multiply, add);
    }
    void unmodify(Name stat) const { modify(stat, 1); }
    /// `base` with every modifier on one of its stats.
    [[nodiscard]] float stat(Name name, float base) const {
        return detail::host().stat(value, name, base);
    }

private:
    [[nodiscard]] graft_body* body() const { return detail::host().body(value); }

    template <class Part> [[nodiscard]] Part read(Part graft_body::*part) const {
        const graft_body* found = body();
        return found != nullptr ? found->*part : Part{};
    }

    graft_handle value = 0;
};

/// What a query found, for a range-based `for`.
class Handles {
public:
    explicit Handles(const graft_query& query) : count(fill(query, fewCapacity)) {
        if (count > fewCapacity) {
            items = new Handle[count];
            count = fill(query, count);
        }
    }
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        if (items != few) {
            delete[] items;
        }
    }

    [[nodiscard]] std::uint32_t size() const { return count; }
    [[nodiscard]] bool empty() const { return count == 0; }
    /// No object, if nothing was found.
    [[nodiscard]] Handle first() const { return items[0]; }
    [[nodiscard]] const Handle* begin() const { return items; }
    [[nodiscard]] const Handle* end() const { return items + count; }

private:
    static constexpr std::uint32_t fewCapacity = 16;

    std::uint32_t fill(const graft_query& query, std::uint32_t capacity) {
        return detail::host().find(&query, reinterpret_cast<graft_handle*>(items), capacity);
    }

    Handle few[fewCapacity]; // NOLINT(*-avoid-c-arrays)
    Handle* items = few;
    std::uint32_t count;
};

} // namespace graft
