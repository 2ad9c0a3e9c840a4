// Looks through one plugin folder for mods, and for what only looks like one.
#pragma once

#include "assets/watch_list.hpp"

#include <map>
#include <string>
#include <vector>

namespace graft::host {

struct FolderContents {
    struct Candidate {
        /// Of a library, an archive, a lone level, or the folder of a mod with no code.
        fs::path path;
        /// It lies below another library, and so may be only a part of that plugin.
        bool isInsidePlugin = false;
    };

    std::vector<Candidate> candidates;
    std::map<fs::path, std::string> strays; ///< each with what the player should do
};

/// It lists again only the folders that have changed.
class FolderScanner {
public:
    static constexpr int deepest = 4; ///< folders below the plugin folder
    static constexpr std::size_t mostFolders = 10000;
    static constexpr std::size_t mostStrays = 50;

    FolderScanner() = default;
    explicit FolderScanner(fs::path examplesFolder) : examples(std::move(examplesFolder)) {}

    /// `top` may be an archive, which is then all that is found.
    [[nodiscard]] FolderContents scan(const fs::path& top);

    /// Whether another scan may find something else. It runs at every poll, so it looks at the top
    /// and at only a few of the folders below, each in its turn.
    [[nodiscard]] bool hasChanged();

private:
    struct Listing {
        /// Of a mod with no code.
        [[nodiscard]] bool isMod() const {
            return (hasModFile || hasContentFolder) && !hasLibrary && !isSource;
        }

        FolderTime time;
        bool isStale = true;
        fs::path real;
        std::vector<fs::path> folders;
        std::vector<fs::path> candidates; ///< libraries and archives
        std::vector<fs::path> levels;
        std::map<fs::path, std::string> strays;
        std::string unless; ///< what is wrong with it, unless there is a plugin in it or below
        bool hasLibrary = false;
        bool hasModFile = false;
        bool hasContentFolder = false;
        bool hasLevelFolder = false;
        bool hasAssetFolder = false;
        bool isSource = false;
        bool isBuildFolder = false;
    };

    struct Visit {
        fs::path folder;
        int depthLeft = 0;
        bool isInsidePlugin = false;
        bool isInsideMod = false;    ///< what has no code here is a part of something above
        bool isInsideAssets = false; ///< so are loose levels
    };

    static void addCandidates(const Listing& listing, const Visit& visit, bool isTop,
                              FolderContents& contents);
    static void addWithoutCode(const Listing& listing, const Visit& visit, bool isTop,
                               FolderContents& contents);
    [[nodiscard]] static std::vector<Visit> visitsBelow(const Listing& listing, const Visit& visit,
                                                        bool isTop);
    void addEntry(const fs::directory_entry& entry, Listing& listing) const;
    void list(const fs::path& folder, Listing& listing) const;
    [[nodiscard]] const Listing& listingOf(const fs::path& folder,
                                           std::map<fs::path, Listing>& earlier);

    std::map<fs::path, Listing> listings;
    fs::path scanned; ///< the top, which has a listing if any folder has
    fs::path lastLookedAt;
    fs::path examples;
};

} // namespace graft::host
