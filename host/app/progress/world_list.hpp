// The worlds of the game and of the loaded mods, and how far the player has come in them.
#pragma once

#include "levels/level_file.hpp"
#include "saves/save_data.hpp"

#include <map>
#include <set>

namespace graft::host {

struct ListedLevel {
    std::string location; ///< for one of the game's, the original's, whatever replaces it
    std::string name;     ///< its file's
    std::size_t world = 0;
    std::size_t number = 0; ///< from 1 along the way through its world; 0 for one that has none
    bool isExtra = false;
    bool isEnding = false;
    std::vector<std::string> after{}; ///< the locations of the levels that it waits for
    std::uint32_t gems = 0;           ///< that it needs, from the levels of its world's owner
    bool isTimed = true;
    MedalTimes medals{};
};

struct ListedWorld {
    std::string title; ///< not yet translated
    PluginPtr owner;   ///< null for the game
    double rank = 0;
    bool isPlanned = true;  ///< if not, it is all of its owner's levels, by name
    std::uint32_t look = 0; ///< in `worldLooks`
    std::vector<ListedLevel> levels{};
};

/// Making one reads no level, so it is quick however many there are. For one thread.
class WorldList {
public:
    /// Throws an Error if the game's own `worlds.toml` cannot be read.
    WorldList(const LevelLoader& levels, std::vector<PluginPtr> loaded);

    /// In order. None is empty.
    [[nodiscard]] const std::vector<ListedWorld>& worlds() const { return all; }
    [[nodiscard]] const std::vector<PluginPtr>& plugins() const { return loadOrder; }
    /// By the location of any version of it; null if no world has it.
    [[nodiscard]] const ListedLevel* find(const std::string& location) const;
    /// Those of the game, for null, or of one mod.
    [[nodiscard]] std::vector<const ListedLevel*> levelsOf(const PluginPtr& owner) const;
    /// The version that is in use. Null if it cannot be read; the player is told on choosing it.
    [[nodiscard]] LevelPtr read(const ListedLevel& level) const;
    /// The location of the level that follows; empty if none does, or if that one is still shut.
    /// A `next` in the level has its way, and gives an Error if it leads nowhere.
    [[nodiscard]] std::string levelAfter(const LevelFile& finished, const SaveData& save) const;

private:
    void add(const PluginPtr& owner, std::vector<WorldPlan> plans);
    [[nodiscard]] std::vector<std::string> locationsOf(const std::vector<std::string>& names,
                                                       const std::string& ownPrefix) const;
    [[nodiscard]] bool exists(const std::string& location) const;
    [[nodiscard]] bool leadsBackTo(const ListedLevel& first, const std::string& location) const;

    const LevelLoader* loader;
    std::vector<PluginPtr> loadOrder;
    std::vector<ListedWorld> all;
    std::map<std::string, std::pair<std::size_t, std::size_t>> places;
};

/// What a save says of the listed levels. Finishing any version of a level counts for the way on.
class WorldProgress {
public:
    /// What keeps a level shut.
    struct Barrier {
        std::string level{}; ///< the location of one to finish; or else it is gems
        std::uint32_t gemsFound = 0;
    };

    WorldProgress(const WorldList& worlds, const SaveData& save);

    void markFinished(const std::string& location);
    [[nodiscard]] bool isFinished(const ListedLevel& level) const {
        return finished.contains(level.location);
    }
    /// Nothing if the level is open.
    [[nodiscard]] std::optional<Barrier> barrierOf(const ListedLevel& level) const {
        return barrierWithin(level, mostUnreadable);
    }
    /// In the levels of the game, for null, or of one mod.
    [[nodiscard]] std::uint32_t gemsOf(const PluginPtr& owner) const;
    /// The first unfinished level on the way through the game's worlds that is open, or else their
    /// first. A scene that the player is past does not count. Null if the game has none.
    [[nodiscard]] const ListedLevel* nextToPlay() const;

private:
    static constexpr int mostUnreadable = 64;

    [[nodiscard]] std::optional<Barrier> barrierWithin(const ListedLevel& level, int depth) const;

    const WorldList& list;
    std::set<std::string> finished;
    std::string continued;
    std::map<PluginPtr, std::uint32_t> gemsByOwner;
};

/// At most as many as the level says that it has.
[[nodiscard]] std::uint32_t gemsFound(const Level& level, const Progress& progress);

} // namespace graft::host
