// What each plugin calls the levels. A mod knows its own by their plain names, which another mod or
// the game may use too.
#pragma once

#include "model/level.hpp"
#include "world/runtime.hpp"

#include <algorithm>

namespace graft::host {

/// Plugins are given by their place in the load order.
class LevelKeys {
public:
    LevelKeys(Runtime& runtime, const Level& level) {
        NameTable& names = runtime.names;
        unique = names.intern(level.uniqueKey());
        if (!level.aliases.empty()) {
            byPlugin.resize(runtime.plugins.size(), {unique, {}});
        }
        for (const auto& [plugin, name, key] : level.aliases) {
            const auto place = std::ranges::find(runtime.plugins, plugin);
            if (place == runtime.plugins.end()) {
                continue;
            }
            Aliases& known = byPlugin[static_cast<std::size_t>(place - runtime.plugins.begin())];
            known.level = key == textOf(unique) ? names.intern(name) : known.level;
            known.flags.push_back(
                {names.intern(GRAFT_GEMS_FLAG + name), names.intern(GRAFT_GEMS_FLAG + key)});
        }
    }

    /// Of the level in play.
    [[nodiscard]] graft_name uniqueKey() const { return unique; }
    [[nodiscard]] graft_name keyFor(std::uint32_t plugin) const {
        return plugin < byPlugin.size() ? byPlugin[plugin].level : unique;
    }

    /// The flag that a plugin means. Only those that count a level's gems have two names.
    [[nodiscard]] graft_name storedFlag(std::uint32_t plugin, graft_name asked) const {
        return translate(plugin, asked, &FlagAlias::known, &FlagAlias::stored);
    }
    [[nodiscard]] graft_name flagFor(std::uint32_t plugin, graft_name stored) const {
        return translate(plugin, stored, &FlagAlias::stored, &FlagAlias::known);
    }

private:
    struct FlagAlias {
        graft_name known;
        graft_name stored;
    };
    struct Aliases {
        graft_name level;
        std::vector<FlagAlias> flags;
    };

    [[nodiscard]] graft_name translate(std::uint32_t plugin, graft_name flag,
                                       graft_name FlagAlias::*from,
                                       graft_name FlagAlias::*to) const {
        if (plugin < byPlugin.size()) {
            for (const FlagAlias& alias : byPlugin[plugin].flags) {
                if ((alias.*from).id == flag.id) {
                    return alias.*to;
                }
            }
        }
        return flag;
    }

    graft_name unique{};
    std::vector<Aliases> byPlugin; ///< empty if no plugin has an alias
};

} // namespace graft::host
