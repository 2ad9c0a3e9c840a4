// Looks through one plugin folder for plugins, and for what only looks like one.
#pragma once

#include "os/files.hpp"

#include <map>
#include <string>
#include <vector>

namespace graft::host {

struct FolderContents {
    struct Candidate {
        fs::path path; ///< of a library or an archive
        /// It lies below another library, and so may be only a part of that plugin.
        bool isInsidePlugin = false;
    };

    std::vector<Candidate> candidates;
    std::map<fs::path, std::string> strays; ///< each with what the player should do
};

/// It runs at every poll, so it lists again only the folders that have changed.
class FolderScanner {
public:
    static constexpr int deepest = 4; ///< folders below the plugin folder
    static constexpr std::size_t mostFolders = 2000;
    static constexpr std::size_t mostStrays = 50;

    [[nodiscard]] FolderContents scan(const fs::path& top);

private:
    struct Listing {
        fs::file_time_type changedAt;
        bool isSettled = false; ///< any later change will give it a later time
        fs::path real;
        std::vector<fs::path> folders;
        std::vector<fs::path> candidates;
        std::map<fs::path, std::string> strays;
        std::string unless; ///< what is wrong with it, unless there is a plugin in it or below
        bool hasLibrary = false;
        bool isBuildFolder = false;
    };

    struct Visit {
        fs::path folder;
        int depthLeft = 0;
        bool isInsidePlugin = false;
    };

    static void addCandidates(const Listing& listing, const Visit& visit, bool isTop,
                              FolderContents& contents);
    [[nodiscard]] static Listing list(const fs::path& folder);
    [[nodiscard]] const Listing& listingOf(const fs::path& folder,
                                           std::map<fs::path, Listing>& earlier);

    std::map<fs::path, Listing> listings;
};

} // namespace graft::host
