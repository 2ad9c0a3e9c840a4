// What the menus say about a mod, in the player's language.
#pragma once

#include "app/session_thread.hpp"
#include "app/ui/menu_art.hpp"

namespace graft::host {

struct StatusStyle {
    Icon icon;
    const char* words; ///< not yet translated
    graft_color color;
};

[[nodiscard]] StatusStyle styleOf(LoadState status);
[[nodiscard]] std::string titleOf(const PluginFile& plugin);
/// Who made it, or else where it lies.
[[nodiscard]] std::string bylineOf(const PluginFile& plugin);
/// Whether it is off only because the player uses the shipped plugins alone.
[[nodiscard]] bool isOffWithAllMods(const PluginStatus& plugin, const LoadPlan& loadPlan);
/// Why it is not loaded, as a sentence; empty if nothing needs saying.
[[nodiscard]] std::string reasonOf(const PluginStatus& plugin, const LoadPlan& loadPlan);
/// Loaded or not: the player's first, and each part by title.
[[nodiscard]] std::vector<PluginStatus> listMods(const LoadPlan& loadPlan);

/// Sentences about what one loaded mod does to the game's files, and where others are in its way.
struct Overlaps {
    std::vector<std::string> lost;     ///< what of it is not used
    std::vector<std::string> won;      ///< what it has over other mods
    std::vector<std::string> replaced; ///< the names of the game's files
};

/// It reads the game's folder, so it is not for every frame.
[[nodiscard]] std::map<PluginPtr, Overlaps> overlapsIn(const SessionView& view,
                                                       const fs::path& assets);

} // namespace graft::host
