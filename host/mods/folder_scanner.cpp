#include "mods/folder_scanner.hpp"

#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"

#include <boost/algorithm/string/find.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <deque>
#include <set>
#include <utility>

namespace graft::host {
namespace {

// What to do with a file that is no library or zip; empty if it does not look like a mod.
std::string adviceForFile(const fs::path& path) {
    const std::string name = path.filename().string();
    if (isForeignArchive(path)) {
        return "the game opens no archive but .zip; unpack this one here";
    }
    if (hasExtension(path, {".part", ".crdownload", ".download"})) {
        return "its download is not finished";
    }
    if (hasExtension(path, {".cpp", ".cc", ".c"})) {
        return sourceAdvice;
    }
    if (boost::istarts_with(name, "mod.toml.")) {
        return hasExtension(path, {".txt"}) ? "its name must be mod.toml; rename it" : "";
    }
    if (hasExtension(path, {".txt"}) && hasExtension(path.stem(), {".toml"})) {
        return "its name must end in .toml; rename it";
    }
    for (const std::string& ending : {libraryExtension(), std::string{".zip"}}) {
        const auto found = boost::ifind_last(name, ending);
        if (!found.empty() &&
            (found.end() == name.end() || std::isalpha(*found.end() & 0x7f) == 0)) {
            return fmt::format("its name must end in {}; rename it", ending);
        }
    }
    return {};
}

// A library for another system is a candidate, to be refused, unless one for this is beside it.
bool isSuperseded(const fs::path& foreign, const std::vector<fs::path>& others, bool isTop) {
    return std::ranges::any_of(others, [&](const fs::path& other) {
        return other != foreign && (!isTop || other.stem() == foreign.stem()) &&
               (!isForeignLibrary(other) || other < foreign);
    });
}

bool liesBelow(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

// One plugin's folder may also keep each system's library in a folder of its own.
void dropOtherSystems(const fs::path& top, std::vector<FolderContents::Candidate>& candidates) {
    const auto keyOf = [&](const fs::path& path) {
        const fs::path inside = path.lexically_relative(top); // empty from another drive
        return inside.empty() ? path : *inside.begin() / path.stem();
    };
    std::set<fs::path> own;
    for (const FolderContents::Candidate& found : candidates) {
        if (isLibrary(found.path)) {
            own.insert(keyOf(found.path));
        }
    }
    std::erase_if(candidates, [&](const FolderContents::Candidate& found) {
        return isForeignLibrary(found.path) && own.contains(keyOf(found.path));
    });
}

// A folder is named only if nothing in it is found or named.
void addEmptyFolders(const std::map<fs::path, std::string>& suspects, FolderContents& contents) {
    for (const auto& suspect : suspects) {
        const fs::path& folder = suspect.first;
        const auto isInside = [&](const auto& found) { return liesBelow(found.path, folder); };
        const auto isRelated = [&](const auto& stray) { return liesBelow(folder, stray.first); };
        if (std::ranges::none_of(contents.candidates, isInside) &&
            std::ranges::none_of(contents.strays, isRelated)) {
            std::erase_if(contents.strays,
                          [&](const auto& stray) { return liesBelow(stray.first, folder); });
            contents.strays.insert(suspect);
        }
    }
}

} // namespace

void FolderScanner::addCandidates(const Listing& listing, const Visit& visit, bool isTop,
                                  FolderContents& contents) {
    // Such as the one that `graft pack` made of this very mod. The top may hold others' too.
    const auto isOwnArchive = [&](const fs::path& path) {
        return isTop
                   ? listing.isMod() && listing.hasModFile && path.stem() == listing.real.filename()
                   : listing.hasLibrary || visit.isInsideMod ||
                         (listing.isMod() && listing.hasModFile);
    };
    for (const fs::path& path : listing.candidates) {
        if (!isForeignLibrary(path) || !isSuperseded(path, listing.candidates, isTop)) {
            contents.candidates.push_back(
                {path, visit.isInsidePlugin || (isArchive(path) && isOwnArchive(path))});
        }
    }
}

void FolderScanner::addWithoutCode(const Listing& listing, const Visit& visit, bool isTop,
                                   FolderContents& contents) {
    if (visit.isInsideMod || visit.isInsidePlugin || listing.isBuildFolder) {
        return;
    }
    // Only reading it shows whether such a folder has anything for the game.
    const bool mayBeMod = (!listing.levels.empty() || listing.hasAssetFolder) && !isTop &&
                          !visit.isInsideAssets && !listing.hasLibrary && !listing.isSource;
    // A mod may itself be called `levels`.
    const bool onlyHoldsMod =
        !listing.hasModFile && listing.hasLevelFolder && stampOf(visit.folder / "levels/mod.toml");
    if ((listing.isMod() && !onlyHoldsMod) || mayBeMod) {
        contents.candidates.push_back({visit.folder});
    }
    if (isTop && !(listing.isMod() && listing.hasModFile && !listing.hasLevelFolder)) {
        for (const fs::path& level : listing.levels) {
            contents.candidates.push_back({level});
        }
    }
}

// The top may be one mod and hold others too, as when an archive is unpacked straight into it.
std::vector<FolderScanner::Visit> FolderScanner::visitsBelow(const Listing& listing,
                                                             const Visit& visit, bool isTop) {
    std::vector<Visit> visits;
    // Below that, a build has only its tools' own files.
    const int depthLeft = std::min(visit.depthLeft, listing.isBuildFolder ? 1 : deepest);
    if (depthLeft == 0) {
        return visits;
    }
    for (const fs::path& folder : listing.folders) {
        const std::string name = folder.filename().string();
        const bool isOwn = (listing.hasModFile || listing.isSource ||
                            (listing.hasContentFolder && !isLevelFolder(name))) &&
                           !isTop;
        visits.push_back(
            {folder, depthLeft - 1,
             visit.isInsidePlugin || listing.isBuildFolder || (listing.hasLibrary && !isTop),
             visit.isInsideMod || isOwn || isOneOf(name, {"replace"}) ||
                 (listing.isSource && name == "tests"),
             visit.isInsideAssets || isContentFolder(name) || isAssetFolder(name) ||
                 isOneOf(name, {"data"})});
    }
    return visits;
}

FolderContents FolderScanner::scan(const fs::path& top) {
    FolderContents contents;
    std::map<fs::path, std::string> suspects;
    std::map<fs::path, Listing> earlier = std::exchange(listings, {});
    scanned = top;
    if (isArchive(top) && stampOf(top)) {
        contents.candidates.push_back({top});
        return contents;
    }
    std::set<fs::path> visited; // links may lead in a ring
    // The nearest first, in case it is a folder as large as the player's home.
    for (std::deque<Visit> queue{{top, deepest}}; !queue.empty() && listings.size() < mostFolders;
         queue.pop_front()) {
        const Visit visit = queue.front();
        const Listing& listing = listingOf(visit.folder, earlier);
        if (!visited.insert(listing.real).second) {
            continue;
        }
        const bool isTop = visit.folder == top;
        addCandidates(listing, visit, isTop, contents);
        addWithoutCode(listing, visit, isTop, contents);
        std::ranges::move(visitsBelow(listing, visit, isTop), std::back_inserter(queue));
        if (visit.isInsidePlugin || listing.isBuildFolder || (listing.hasLibrary && !isTop)) {
            continue;
        }
        contents.strays.insert(listing.strays.begin(), listing.strays.end());
        if (!isTop && !listing.unless.empty()) {
            suspects[visit.folder] = listing.unless;
        } else if (visit.depthLeft == 0 && !listing.folders.empty() && !visit.isInsideMod) {
            suspects[visit.folder] = fmt::format(
                "mods are looked for only {} folders deep; move what is in it up", deepest);
        }
    }
    addEmptyFolders(suspects, contents);
    dropOtherSystems(top, contents.candidates);
    while (contents.strays.size() > mostStrays) {
        contents.strays.erase(std::prev(contents.strays.end()));
    }
    return contents;
}

bool FolderScanner::hasChanged() {
    constexpr std::size_t mostEachPoll = 96;
    const auto look = [](std::pair<const fs::path, Listing>& entry) {
        Listing& listing = entry.second;
        listing.isStale = listing.time.update(entry.first) || listing.isStale;
        return listing.isStale;
    };
    if (listings.empty() || look(*listings.find(scanned))) {
        return true;
    }
    auto next = listings.upper_bound(lastLookedAt);
    for (std::size_t i = 0; i < std::min(mostEachPoll, listings.size()); ++i, ++next) {
        next = next == listings.end() ? listings.begin() : next;
        if (look(*next)) {
            return true;
        }
    }
    lastLookedAt = std::prev(next)->first;
    return false;
}

const FolderScanner::Listing& FolderScanner::listingOf(const fs::path& folder,
                                                       std::map<fs::path, Listing>& earlier) {
    auto known = earlier.extract(folder);
    Listing& listing =
        known ? listings.insert(std::move(known)).position->second : listings[folder];
    if (listing.time.update(folder) || listing.isStale) {
        const FolderTime time = listing.time;
        listing = {};
        listing.time = time;
        list(folder, listing);
    }
    return listing;
}

void FolderScanner::addEntry(const fs::directory_entry& entry, Listing& listing) const {
    const fs::path& path = entry.path();
    const std::string name = path.filename().string();
    // These are editors', archivers' and CMake's own.
    if (name.starts_with('.') || name == "__MACOSX" || name == "CMakeFiles") {
        return;
    }
    listing.isBuildFolder = listing.isBuildFolder || name == "CMakeCache.txt";
    listing.hasModFile = listing.hasModFile || isModFile(name);
    if (name == "CMakeLists.txt") {
        listing.isSource = true;
        listing.unless = sourceAdvice;
    }
    if (std::error_code ignored; entry.is_directory(ignored)) {
        listing.folders.push_back(path);
        listing.hasContentFolder = listing.hasContentFolder || isContentFolder(name);
        listing.hasLevelFolder = listing.hasLevelFolder || isLevelFolder(name);
        listing.hasAssetFolder = listing.hasAssetFolder || isAssetFolder(name);
    } else if (entry.is_symlink(ignored) && !entry.exists(ignored)) {
        listing.strays[path] = "it is a link to something that is not there";
        listing.isStale = true;
    } else if (isLibrary(path) || isArchive(path) || isForeignLibrary(path)) {
        listing.candidates.push_back(path);
        listing.hasLibrary = listing.hasLibrary || !isArchive(path);
    } else if (!examples.empty() && path.extension() == exampleMarkExtension) {
        if (fs::is_directory(examples / path.stem(), ignored)) {
            listing.folders.push_back(examples / path.stem());
        } else {
            listing.strays[path] = "the game has no example of that name; delete this file";
        }
    } else if (mayBeLevel(path)) {
        listing.levels.push_back(path);
    } else if (std::string advice = adviceForFile(path); !advice.empty()) {
        listing.strays[path] = std::move(advice);
    }
}

void FolderScanner::list(const fs::path& folder, Listing& listing) const {
    std::error_code error;
    listing.real = fs::weakly_canonical(folder, error);
    listing.isStale = false;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        addEntry(*entry, listing);
    }
    if (error) {
        listing.unless = "it cannot be read: " + error.message();
        listing.isStale = true;
    }
    std::ranges::sort(listing.folders);
}

} // namespace graft::host
