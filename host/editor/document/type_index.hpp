// What the editor knows of the loaded types, all of it learnt from the types themselves.
#pragma once

#include "levels/level_source.hpp"
#include "model/protocol.hpp"

#include <map>
#include <set>

namespace graft::host::editor {

struct TypeFacts {
    TypeSummary summary;
    // What happened when a player was put on one.
    bool finishes = false;
    bool isGem = false;
    bool isSolid = false;
    std::set<std::string> flagsSet{};
};

struct TypeIndex {
    /// Null if it is not loaded.
    [[nodiscard]] const TypeFacts* find(const std::string& type) const {
        const auto found = types.find(type);
        return found != types.end() ? &found->second : nullptr;
    }
    [[nodiscard]] bool isTile(const std::string& type) const {
        return find(type) != nullptr && find(type)->summary.kind == GRAFT_KIND_TILE;
    }
    [[nodiscard]] bool isHero(const std::string& type) const {
        return find(type) != nullptr && find(type)->summary.isEssential &&
               find(type)->summary.kind == GRAFT_KIND_OBJECT;
    }
    /// A level has a use for only one.
    [[nodiscard]] bool isSingle(const std::string& type) const {
        return isHero(type) ||
               (find(type) != nullptr && find(type)->summary.kind == GRAFT_KIND_SINGLETON);
    }
    /// None if it is not loaded.
    [[nodiscard]] std::span<const PropertySummary> propertiesOf(const std::string& type) const {
        return find(type) != nullptr ? std::span{find(type)->summary.properties}
                                     : std::span<const PropertySummary>{};
    }

    std::map<std::string, TypeFacts> types;
    /// The things that most levels begin with, and their usual characters.
    std::vector<LegendEntry> basics;
    /// Until then only the summaries are known.
    bool isProbed = false;
};

/// What the thing has for it, or else the default.
[[nodiscard]] inline const Value& valueOf(const Thing& thing, const PropertySummary& property) {
    const auto given = std::ranges::find(thing.properties, property.name, &NamedValue::name);
    return given != thing.properties.end() ? given->value : property.defaultValue;
}

[[nodiscard]] inline bool isPath(const PropertySummary& property) {
    return property.shape.kind == GRAFT_FIELD_VEC2 && property.shape.capacity > 0;
}

/// By the convention that such a property is called `flag`, or ends in `Flag`.
[[nodiscard]] inline bool namesFlag(const PropertySummary& property) {
    return property.shape.kind == GRAFT_FIELD_NAME && property.shape.capacity == 0 &&
           (property.name == "flag" || property.name.ends_with("Flag"));
}

} // namespace graft::host::editor
