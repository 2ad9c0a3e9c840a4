// A world as plain data: all of it for a dump, and a bounded part of it for the inspector.
#pragma once

#include "base/value.hpp"
#include "model/edit.hpp"
#include "model/field_shape.hpp"

#include <graft/abi.h>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

struct ObjectView {
    std::uint64_t id = 0;
    std::string type;
    graft_rect position{};
    graft_vec2 velocity{};
    std::string state;
    std::int32_t facing = 1;
    bool isPlaceholder = false;
    /// A Reference holds the other object's id here, or 0 if it is gone.
    std::vector<NamedValue> fields;
    /// Whose hero or singleton it is, while several play.
    std::optional<std::uint32_t> player{};
    bool isDown = false;
};

/// What a dump shows.
struct WorldView {
    std::vector<ObjectView> objects; ///< by id, without tiles and singletons
    std::vector<ObjectView> singletons;
    std::vector<NamedValue> flags;
    graft_rect camera{};
    std::vector<NamedValue> settings{};
};

/// An object or a tile, as movement and overlaps see it.
struct Collider {
    std::uint64_t id = 0; ///< 0 for a tile
    std::string type;
    graft_rect box{};
    std::uint32_t solidSides = 0; ///< GRAFT_SIDE_*
    graft_rect touch{};           ///< the part that overlaps or is touched; it may be empty
    graft_vec2 slope{};           ///< its heights at the left and the right, as fractions
};

struct PlacedObject {
    std::uint32_t prefab = 0; ///< in `Level::prefabs`
    graft_vec2 placedAt{};    ///< the middle of its cell
    graft_rect box{};
};

struct TypeCount {
    static constexpr std::size_t mostIds = 500;

    std::string type;
    std::uint64_t count = 0;
    std::vector<std::uint64_t> ids; ///< none for a singleton
};

struct FieldDetail {
    std::string name;
    std::string help;
    FieldShape shape;
    Value value; ///< a Reference holds the other object's id, or 0
    bool isProperty = false;
};

struct ObjectDetail {
    Subject subject;
    std::string type;
    std::string help;
    bool isPlaceholder = false;
    std::vector<FieldDetail> body;
    std::vector<FieldDetail> fields;
};

/// What the inspector shows. It is sent in every frame, so it does not grow with the level.
struct Inspection {
    static constexpr std::size_t mostColliders = 8192;

    std::vector<Collider> colliders; ///< those in view, the tiles first
    graft_vec2 cellSize{};
    std::vector<TypeCount> typeCounts; ///< by type
    std::optional<ObjectDetail> chosen;
    std::vector<SetFlag> flags;
};

/// Whether a level can still be played. The player is what the camera follows.
struct PlayerStatus {
    /// The essential type whose last object was the player, if nothing has taken its place.
    std::string lostType;
    /// The plugin that removed it, if that happened since this world began.
    std::string remover;
    /// It is so far outside the level, or so fast, that it will not soon be back.
    bool isAstray = false;
    std::optional<graft_vec2> center{};
};

} // namespace graft::host
