// The C callbacks of a C++ type. They are noexcept, so an escaped exception ends at the plugin
// that threw it, with its own runtime.
#pragma once

#include <graft/abilities.hpp>
#include <graft/detail/fields.hpp>

#include <new>

namespace graft::detail {

template <class T, class Ability> inline constexpr bool has = std::is_base_of_v<Ability, T>;

template <class Pointer, class Base> inline constexpr bool isMemberOf = false;
template <class Member, class Base> inline constexpr bool isMemberOf<Member Base::*, Base> = true;

// A private override fails the requirement too, and so counts as one.
// NOLINTNEXTLINE(*-macro-usage)
#define GRAFT_OVERRIDES(Base, function)                                                            \
    (!requires { requires isMemberOf<decltype(&T::function), Base>; })

// NOLINTBEGIN(bugprone-exception-escape): see the top of this file
template <class T> struct Callbacks {
    static constexpr bool updates = has<T, Gravity> || has<T, TileCollision> || has<T, Solid> ||
                                    has<T, Sprite> || GRAFT_OVERRIDES(Gameobject, update);

    static T& self(void* object) { return *static_cast<T*>(object); }
    static const T& self(const void* object) { return *static_cast<const T*>(object); }
    static Cell cellOf(const graft_cell* cell) { return {cell->column, cell->row, cell->area}; }

    static void construct(void* memory) noexcept { ::new (memory) T(); }
    static void destroy(void* object) noexcept { self(object).T::~T(); }

    static void updateOne(T& object, float dt) {
        Gameobject& base = object;
        [[maybe_unused]] const Vec2 from = base.position.corner();
        // Naming the class makes the call direct, so that the compiler can inline it.
        if constexpr (requires { object.T::update(dt); }) {
            object.T::update(dt);
        } else {
            static_cast<Gameobject&>(object).update(dt);
        }
        if constexpr (has<T, Gravity>) {
            static_cast<Gravity&>(object).gravity.apply(base, dt);
        }
        if constexpr (has<T, TileCollision>) {
            static_cast<TileCollision&>(object).collision.apply(base, dt);
        } else if constexpr (has<T, Gravity> || has<T, Solid>) {
            base.position += base.velocity * dt;
        }
        if constexpr (has<T, Solid>) {
            static_cast<Solid&>(object).solid.apply(base, from, dt);
        }
        if constexpr (has<T, Sprite>) {
            static_cast<Sprite&>(object).sprite.advance(base, dt);
        }
        if (!isInRange(base.position, base.velocity)) [[unlikely]] {
            host().fail("its position or velocity is NaN or huge");
        }
    }

    static void update(const graft_batch* batch) noexcept {
        // What is fetched ahead may lie past this run, but a pool's runs mostly follow each other.
        constexpr std::size_t ahead = (1 + 1024 / sizeof(T)) * sizeof(T);
        const graft_batch run = *batch;
        T* const objects = static_cast<T*>(run.objects);
        for (std::uint32_t i = 0; i < run.count; ++i) {
            prefetch(reinterpret_cast<std::uintptr_t>(objects + i) + ahead);
            if (run.live[i] != 0) {
                *run.running = static_cast<Body&>(objects[i]).handle.raw();
                updateOne(objects[i], run.dt);
            }
        }
    }

    static void render(const void* object, std::int32_t layer) noexcept {
        const Gameobject& base = self(object);
        if constexpr (has<T, Sprite>) {
            static_cast<const Sprite&>(self(object)).sprite.draw(base, layer);
        }
        Canvas canvas{layer};
        base.render(canvas);
    }

    template <void (Gameobject::*Function)()> static void event(void* object) noexcept {
        (static_cast<Gameobject&>(self(object)).*Function)();
    }

    template <void (Gameobject::*Function)(Handle)>
    static void contact(void* object, graft_handle other) noexcept {
        (static_cast<Gameobject&>(self(object)).*Function)(Handle{other});
    }

    static void timer(void* object, graft_name name) noexcept {
        static_cast<Gameobject&>(self(object)).onTimer(name);
    }

    // The sender's payload may be shorter or longer than this plugin's idea of it.
    template <auto Handler, class Message>
    static void message(void* object, void* payload, std::uint32_t size) noexcept {
        Message copy{};
        const std::uint32_t known = payloadSize<Message>();
        const std::uint32_t shared = size < known ? size : known;
        if (shared > 0) {
            GRAFT_LIBC(memcpy)(static_cast<void*>(&copy), payload, shared);
        }
        (self(object).*Handler)(copy);
        if (shared > 0) {
            GRAFT_LIBC(memcpy)(payload, &copy, shared);
        }
    }

    static void impulse(void* object, void* payload, std::uint32_t size) noexcept {
        Impulse kick;
        const std::size_t shared = size < sizeof kick ? size : sizeof kick;
        GRAFT_LIBC(memcpy)(static_cast<void*>(&kick), payload, shared);
        Gameobject& base = self(object);
        base.velocity = kick.appliedTo(base.velocity);
    }

    static void teleport(void* object, void* payload, std::uint32_t size) noexcept {
        Teleport jump;
        const std::size_t shared = size < sizeof jump ? size : sizeof jump;
        GRAFT_LIBC(memcpy)(static_cast<void*>(&jump), payload, shared);
        static_cast<Gameobject&>(self(object)).position.setCenter(jump.center);
    }

    static void tileShape(const void* object, graft_tile_shape* out) noexcept {
        const TileShape shape = static_cast<const Tile&>(self(object)).shape();
        out->solid = shape.solid;
        out->touch = shape.touch;
        out->slope_left = shape.slope.left;
        out->slope_right = shape.slope.right;
        out->surface = {shape.surface.grip, shape.surface.speed};
    }

    static void renderCell(const void* object, std::int32_t layer,
                           const graft_cell* cell) noexcept {
        Canvas canvas{layer};
        static_cast<const Tile&>(self(object)).renderCell(canvas, cellOf(cell));
    }

    static void touchCell(const void* object, const graft_cell* cell, graft_handle other) noexcept {
        static_cast<const Tile&>(self(object)).onTouch(cellOf(cell), Handle{other});
    }

    /// What `T` does not override stays null, and so costs nothing.
    static graft_type table() {
        graft_type type{};
        type.size = sizeof type;
        type.object_size = sizeof(T);
        type.object_alignment = alignof(T);
        type.body_offset = offsetIn<T>(&Body::position);
        type.draw_margin = 64;
        type.construct = construct;
        type.destroy = destroy;
        type.on_load = GRAFT_OVERRIDES(Gameobject, onLoad) ? event<&Gameobject::onLoad> : nullptr;
        if constexpr (has<T, Tile>) {
            fillTile(type);
        } else {
            fillObject(type);
        }
        return type;
    }

    static void fillTile(graft_type& type) {
        type.kind = GRAFT_KIND_TILE;
        type.layer = layers::tiles;
        type.draw_margin = 16;
        type.tile_shape = tileShape;
        type.render_cell = renderCell;
        type.touch_cell = GRAFT_OVERRIDES(Tile, onTouch) ? touchCell : nullptr;
    }

    static void fillObject(graft_type& type) {
        using G = Gameobject;
        type.kind = has<T, Singleton> ? GRAFT_KIND_SINGLETON : GRAFT_KIND_OBJECT;
        type.update = updates ? update : nullptr;
        type.render = has<T, Sprite> || GRAFT_OVERRIDES(G, render) ? render : nullptr;
        type.on_spawn = GRAFT_OVERRIDES(G, onSpawn) ? event<&G::onSpawn> : nullptr;
        type.on_remove = GRAFT_OVERRIDES(G, onRemove) ? event<&G::onRemove> : nullptr;
        type.on_timer = GRAFT_OVERRIDES(G, onTimer) ? timer : nullptr;
        type.on_enter = GRAFT_OVERRIDES(G, onEnter) ? contact<&G::onEnter> : nullptr;
        type.on_overlap = GRAFT_OVERRIDES(G, onOverlap) ? contact<&G::onOverlap> : nullptr;
        type.on_leave = GRAFT_OVERRIDES(G, onLeave) ? contact<&G::onLeave> : nullptr;
        if (type.on_enter != nullptr || type.on_overlap != nullptr || type.on_leave != nullptr) {
            type.traits |= GRAFT_TYPE_INDEXED;
        }
        if constexpr (has<T, TileCollision>) {
            type.traits |= GRAFT_TYPE_TOUCHES_TILES;
        }
        if constexpr (has<T, Solid>) {
            type.traits |= GRAFT_TYPE_SOLID;
            type.solid_offset = offsetIn<T>(&Solid::solid);
        }
    }
};
// NOLINTEND(bugprone-exception-escape)

#undef GRAFT_OVERRIDES

} // namespace graft::detail
