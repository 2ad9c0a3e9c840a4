// Setting an object's properties from a level.
#pragma once

#include "world/world.hpp"

namespace graft::host {

/// What a value of the wrong type does. It stops a level from opening, but not a game in play.
enum class OnMismatch { fail, warn };

/// Null, with a warning that starts with `place`, if the type has no such property.
const Field* findProperty(Runtime& runtime, const TypeInfo& type, std::string_view name,
                          std::string_view place);

/// Says what the property takes.
[[nodiscard]] std::string mismatchText(const TypeInfo& type, const Field& field);

/// A prefab's properties, looked up once for all the objects that it places.
class PrefabProperties {
public:
    PrefabProperties(World& world, const TypeInfo& type, const Prefab& prefab,
                     OnMismatch onMismatch);

    /// Leaves out all but one field.
    void keepOnly(const Field& field);

    /// Gives the set of `Field::propertyBit` that it wrote.
    std::uint64_t applyTo(std::byte* object) const;

private:
    struct Assignment {
        std::uint32_t offset;
        std::uint64_t propertyBit;
        std::vector<std::byte> bytes;
    };

    std::vector<Assignment> assignments;
};

/// Gives one property, as the level has it, to each live object of the type that the level placed.
void applyFromLevel(World& world, const TypeInfo& type, const Field& field);

} // namespace graft::host
