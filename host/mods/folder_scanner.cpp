#include "mods/folder_scanner.hpp"

#include "assets/file_names.hpp"
#include "mods/file_kinds.hpp"

#include <boost/algorithm/string/find.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <chrono>
#include <deque>
#include <set>
#include <utility>

namespace graft::host {
namespace {

constexpr const char* sourceAdvice =
    "it is source code; ask its author for a build, or make one with graft pack";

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
    if (std::ranges::count(levelOnlyExtensions, extensionOf(path)) > 0) {
        return name == "mod.toml" ? "" : "it is a level, and no plugin; open it with graft play";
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
        return *path.lexically_relative(top).begin() / path.stem();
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
    for (const fs::path& path : listing.candidates) {
        if (!isForeignLibrary(path) || !isSuperseded(path, listing.candidates, isTop)) {
            contents.candidates.push_back(
                {path, visit.isInsidePlugin || (!isTop && listing.hasLibrary && isArchive(path))});
        }
    }
}

FolderContents FolderScanner::scan(const fs::path& top) {
    FolderContents contents;
    std::map<fs::path, std::string> suspects;
    std::map<fs::path, Listing> earlier = std::exchange(listings, {});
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
        const bool isPlugins =
            visit.isInsidePlugin || listing.isBuildFolder || (listing.hasLibrary && !isTop);
        // Below that, a build has only its tools' own files.
        const int depthLeft = std::min(visit.depthLeft, listing.isBuildFolder ? 1 : deepest);
        if (depthLeft > 0) {
            for (const fs::path& folder : listing.folders) {
                queue.push_back({folder, depthLeft - 1, isPlugins});
            }
        }
        if (isPlugins) {
            continue;
        }
        // A lone library's own levels are where they belong.
        if (visit.folder.filename() != "levels" || !listings.at(top).hasLibrary) {
            contents.strays.insert(listing.strays.begin(), listing.strays.end());
        }
        if (!isTop && !listing.unless.empty()) {
            suspects[visit.folder] = listing.unless;
        } else if (depthLeft == 0 && !listing.folders.empty()) {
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

const FolderScanner::Listing& FolderScanner::listingOf(const fs::path& folder,
                                                       std::map<fs::path, Listing>& earlier) {
    // Some file systems keep times only to the nearest two seconds.
    constexpr std::chrono::seconds coarsestClock{3};
    std::error_code missing;
    const fs::file_time_type changedAt = fs::last_write_time(folder, missing);
    if (auto known = earlier.extract(folder);
        known && known.mapped().isSettled && known.mapped().changedAt == changedAt) {
        return listings.insert(std::move(known)).position->second;
    }
    const fs::file_time_type now = fs::file_time_type::clock::now();
    Listing& listing = listings[folder] = list(folder);
    listing.changedAt = changedAt;
    listing.isSettled = listing.isSettled && !missing && changedAt < now - coarsestClock;
    return listing;
}

FolderScanner::Listing FolderScanner::list(const fs::path& folder) {
    Listing listing;
    std::error_code error;
    listing.real = fs::weakly_canonical(folder, error);
    listing.isSettled = true;
    for (fs::directory_iterator entry{folder, error}, end; !error && entry != end;
         entry.increment(error)) {
        const fs::path& path = entry->path();
        const std::string name = path.filename().string();
        // These are editors', archivers' and CMake's own.
        if (name.starts_with('.') || name == "__MACOSX" || name == "CMakeFiles") {
            continue;
        }
        listing.isBuildFolder = listing.isBuildFolder || name == "CMakeCache.txt";
        if (name == "CMakeLists.txt") {
            listing.unless = sourceAdvice;
        } else if ((name == "levels" || name == "mod.toml") && listing.unless.empty()) {
            listing.unless = fmt::format("it has no {} file; open its levels with graft play",
                                         libraryExtension());
        }
        if (std::error_code ignored; entry->is_directory(ignored)) {
            listing.folders.push_back(path);
        } else if (entry->is_symlink(ignored) && !entry->exists(ignored)) {
            listing.strays[path] = "it is a link to something that is not there";
            listing.isSettled = false;
        } else if (isLibrary(path) || isArchive(path) || isForeignLibrary(path)) {
            listing.candidates.push_back(path);
            listing.hasLibrary = listing.hasLibrary || !isArchive(path);
        } else if (std::string advice = adviceForFile(path); !advice.empty()) {
            listing.strays[path] = std::move(advice);
        }
    }
    if (error) {
        listing.unless = "it cannot be read: " + error.message();
        listing.isSettled = false;
    }
    std::ranges::sort(listing.folders);
    return listing;
}

} // namespace graft::host
