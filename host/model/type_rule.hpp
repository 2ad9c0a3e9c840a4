// What a mod's mod.toml says about entity types: a new variant, or a change to a type that exists.
#pragma once

#include "base/value.hpp"
#include "model/sheet.hpp"

#include <optional>
#include <string>
#include <vector>

namespace graft::host {

struct RuleProperty {
    std::string name; ///< an ability's has its prefix: `gravity.scale`
    Value value;
    std::string source; ///< `file:line:column`, for messages
};

struct TypeRule {
    static constexpr std::size_t mostPerMod = 1024;
    static constexpr std::size_t mostVariants = 8192; ///< of all mods together

    /// Of the new type, without its mod's. Empty if the rule changes `base` itself.
    std::string name;
    std::string base; ///< a type's full name, or the short name of one of this mod's types
    std::string help{};
    std::vector<RuleProperty> properties{};
    std::optional<Sheet> sheet{};
    std::string source{};    ///< `file:line:column` of where `base` is named
    bool isOptional = false; ///< it is left out if the plugin of `base` is not loaded
};

/// Two mods change the same thing, and the one that loads later has its way.
struct TypeClash {
    std::string type;
    std::string property; ///< empty for the sheet
    std::string loser;    ///< the mod whose change is not used
};

} // namespace graft::host
