#include "tools/catalog/archive_listing.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "catalog/inventory.hpp"
#include "catalog/pictures.hpp"
#include "media/images/fit.hpp"
#include "media/images/image_job.hpp"
#include "media/images/png.hpp"
#include "mods/archive.hpp"
#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"
#include "os/durable_files.hpp"
#include "os/system.hpp"
#include "tools/check/check.hpp"

#include <boost/algorithm/string/erase.hpp>

#include <set>

namespace graft::host {
namespace {

// It is encoded afresh, so that no browser is given a stranger's bytes.
std::string publishPicture(const std::optional<Asset>& file, std::uint32_t width,
                           std::uint32_t height, const fs::path& folder) {
    if (!file) {
        return {};
    }
    const std::string png = encodePng(shrunkToFit(decodeTexture(*file), width, height));
    std::string hash = sha256Of(png);
    writeDurably(folder / picturePath(hash), png);
    return hash;
}

// The later wins, so the catalogue's own archives come last.
std::vector<PluginFolder> foldersForCheck(const Release& release, const ModCatalog& catalog,
                                          const CatalogOptions& options) {
    std::vector<PluginFolder> searched = options.searched;
    std::set<std::string> seen{release.manifest.name};
    for (std::vector<const Release*> unvisited{&release}; !unvisited.empty();) {
        const Release* next = unvisited.back();
        unvisited.pop_back();
        for (const Dependency& other : next->manifest.dependencies) {
            if (!isIdentifier(other.name) || !seen.insert(other.name).second) {
                continue;
            }
            if (const Release* found = catalog.newest(other.name)) {
                searched.push_back({options.folder / found->file});
                unvisited.push_back(found);
            } else if (!other.isOptional) {
                searched.insert(searched.begin(), {examplesFolder(options.folders) / other.name});
            }
        }
    }
    return searched;
}

} // namespace

Release describeArchive(const fs::path& archive) {
    PluginPtr plugin = readPlugin(archive, false);
    const bool isForWindowsAlone =
        plugin->problem == foreignModReason() && thisSystem() != System::windows;
    plugin = isForWindowsAlone ? readWindowsArchive(archive) : plugin;
    if (!plugin->problem.empty()) {
        throw Error{plugin->problem};
    }
    std::string bytes = readFile(archive, PluginFile::largest);
    Release release = releaseOf(*plugin);
    release.file = archive.filename().string();
    release.size = bytes.size();
    release.sha256 = sha256Of(bytes);
    release.isChecked = !isForWindowsAlone;
    if (isForWindowsAlone) {
        release.systems = {"windows"};
    } else if (release.hasCode &&
               !runInDecoder(Origin::mod, ArchiveJob{release.file, std::move(bytes)})
                    .hasForeignLibrary) {
        release.systems = {nameOfThisSystem()};
    } else {
        release.systems = {"linux", "windows"};
    }
    checkRelease(release);
    release.icon = publishPicture(iconFileOf(*plugin), 128, 128, archive.parent_path());
    release.picture = publishPicture(pictureFileOf(*plugin), 640, 360, archive.parent_path());
    return release;
}

std::vector<std::string> checkArchive(const Release& release, const ModCatalog& catalog,
                                      const CatalogOptions& options) {
    constexpr std::string_view mark = "  problem: ";
    const CommandResult result =
        checkPlugin({.plugin = (options.folder / release.file).string(),
                     .folders = options.folders,
                     .searched = foldersForCheck(release, catalog, options)});
    std::vector<fs::path> privateFolders{options.folder, options.folders.assets,
                                         examplesFolder(options.folders)};
    for (const PluginFolder& folder : options.searched) {
        privateFolders.push_back(folder.path);
    }
    std::vector<std::string> problems;
    for (const std::string_view line : split(result.text, '\n')) {
        if (line.starts_with(mark)) {
            std::string& problem = problems.emplace_back(line.substr(mark.size()));
            for (const fs::path& folder : privateFolders) {
                boost::erase_all(problem, (folder / "").string());
                boost::erase_all(problem, (folder / "").generic_string());
            }
        }
    }
    if (problems.empty() && !result.hasSucceeded) {
        problems.emplace_back("it did not pass");
    }
    return problems;
}

} // namespace graft::host
