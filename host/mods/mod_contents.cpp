#include "mods/mod_contents.hpp"

#include "assets/file_names.hpp"
#include "base/text.hpp"
#include "mods/world_table.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace graft::host {
namespace {

bool isNamed(const std::string& name, const std::string& wanted) {
    return boost::algorithm::iequals(name, wanted, std::locale::classic());
}

std::vector<std::string> levelFilesAmong(const AssetFolder& files, const fs::path& folder,
                                         std::vector<std::string> names) {
    std::erase_if(names, [&](const std::string& name) {
        return (folder.empty() && isNamed(name, "mod.toml")) || !isLevelAmong(files, folder / name);
    });
    return names;
}

void addReplacements(const AssetFolder& files, const fs::path& below, int depth,
                     ModContents& contents) {
    constexpr int deepest = 4;
    constexpr std::size_t most = 4096;
    for (const std::string& name : files.list(contents.replaceFolder / below)) {
        const fs::path path = below / name;
        if (contents.replacements.size() == most) {
            return;
        }
        if (path.has_extension()) {
            contents.replacements.push_back(path.generic_string());
        } else if (depth < deepest) {
            addReplacements(files, path, depth + 1, contents);
        }
    }
}

std::string listedName(const std::string& written, const std::string& place,
                       const std::vector<std::string>& names) {
    if (std::ranges::binary_search(names, written)) {
        return written;
    }
    const fs::path path = pathOf(written);
    const bool hasExtension = std::ranges::count(levelExtensions, extensionOf(path)) > 0;
    std::string name =
        matchingName(hasExtension ? written.substr(0, written.rfind('.')) : written, names, place);
    if (!std::ranges::binary_search(names, name)) {
        throw Error{fmt::format("{}: there is no level '{}'{}", place, printable(written, 200),
                                names.empty() ? "; put its file in the folder 'levels'"
                                              : suggestion(path.stem().string(), names))};
    }
    return name;
}

// The decoder, which read them, may have been taken over.
bool areWithinLimits(const std::vector<WorldPlan>& worlds) {
    return worlds.size() <= WorldPlan::mostWorlds &&
           std::ranges::all_of(worlds, [](const WorldPlan& world) {
               return !world.levels.empty() && std::isfinite(world.order.value_or(0));
           });
}

void checkThatAllCanOpen(const std::vector<WorldPlan>& worlds,
                         const std::set<std::string>& listed) {
    std::map<std::string, std::size_t> awaited;
    std::multimap<std::string, std::string> waiting;
    std::vector<std::string> open;
    const std::vector<LevelLock> locks = locksOf(worlds);
    for (const LevelLock& lock : locks) {
        for (const std::string& other : lock.after) {
            if (listed.contains(other)) {
                ++awaited[lock.level->name];
                waiting.emplace(other, lock.level->name);
            }
        }
        if (awaited[lock.level->name] == 0) {
            open.push_back(lock.level->name);
        }
    }
    while (!open.empty()) {
        const auto [first, last] = waiting.equal_range(open.back());
        open.pop_back();
        for (auto entry = first; entry != last; ++entry) {
            if (--awaited[entry->second] == 0) {
                open.push_back(entry->second);
            }
        }
    }
    for (const LevelLock& lock : locks) {
        if (awaited[lock.level->name] > 0) {
            throw Error{fmt::format("{}: the level '{}' can never open, since 'after' makes levels "
                                    "wait for each other",
                                    lock.level->place, printable(lock.level->name, 200))};
        }
    }
}

} // namespace

// Tilesets, templates and sprite sheets are saved as .json too.
bool isLevelAmong(const AssetFolder& files, const fs::path& path) {
    const std::string extension = extensionOf(path);
    if (extension != ".json") {
        return std::ranges::count(levelExtensions, extension) > 0;
    }
    try {
        const std::optional<Asset> file = files.find(path);
        const std::string bytes = file ? file->read(64 * mebibyte) : "";
        return bytes.find(R"("layers")") != std::string::npos &&
               bytes.find(R"("sourceSize")") == std::string::npos;
    } catch (const Error&) {
        return false;
    }
}

std::vector<std::string> ModContents::levelNames() const {
    std::vector<std::string> names;
    names.reserve(levelFiles.size());
    for (const std::string& file : levelFiles) {
        names.push_back(file.substr(0, file.rfind('.')));
    }
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

ModContents listContents(const AssetFolder& files, bool allowsLooseLevels) {
    ModContents contents;
    const std::vector<std::string> top = files.list(".");
    const auto named = [&](const std::string& folder) {
        const auto exact = std::ranges::find(top, folder);
        return exact != top.end() ? exact : std::ranges::find_if(top, [&](const std::string& name) {
            return isNamed(name, folder);
        });
    };
    if (const auto levels = named("levels"); levels != top.end()) {
        contents.levelFolder = *levels;
        contents.levelFiles = levelFilesAmong(files, *levels, files.list(*levels));
    }
    const auto tryInstead = [&](const fs::path& folder, const std::vector<std::string>& names) {
        if (allowsLooseLevels && contents.levelFiles.empty()) {
            contents.levelFiles = levelFilesAmong(files, folder, names);
            contents.levelFolder = contents.levelFiles.empty() ? contents.levelFolder : folder;
        }
    };
    if (const auto maps = named("maps"); maps != top.end()) {
        tryInstead(*maps, files.list(*maps));
    }
    tryInstead({}, top);
    if (const auto replace = named("replace"); replace != top.end()) {
        contents.replaceFolder = *replace;
        addReplacements(files, {}, 0, contents);
        std::ranges::sort(contents.replacements);
    }
    return contents;
}

std::vector<WorldPlan> checkedWorlds(std::vector<WorldPlan> worlds, const ModContents& contents) {
    if (!areWithinLimits(worlds)) {
        throwDecoderGarbage("mod.toml");
    }
    const std::vector<std::string> names = contents.levelNames();
    // One of the game's or another mod's levels is `OWNER/NAME`, and may be installed later.
    const auto check = [&](Unlock& unlock) {
        if (!unlock.after.empty() && unlock.after.find('/') == std::string::npos) {
            unlock.after = listedName(unlock.after, unlock.place, names);
        }
    };
    std::set<std::string> listed;
    for (WorldPlan& world : worlds) {
        check(world.unlock);
        for (PlannedLevel& level : world.levels) {
            level.name = listedName(level.name, level.place, names);
            if (!listed.insert(level.name).second) {
                throw Error{fmt::format("{}: the level '{}' is listed twice", level.place,
                                        printable(level.name, 200))};
            }
            check(level.unlock);
        }
    }
    checkThatAllCanOpen(worlds, listed);
    return worlds;
}

} // namespace graft::host
