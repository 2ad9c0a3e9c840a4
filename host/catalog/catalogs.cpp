#include "catalog/catalogs.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "catalog/pictures.hpp"
#include "mods/examples.hpp"
#include "mods/plugin_folders.hpp"
#include "os/durable_files.hpp"
#include "os/system.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <fmt/format.h>

#include <future>

namespace graft::host {
namespace {

// They are the game's own files, so reading them needs no sandbox.
ModCatalog examplesCatalog(const Folders& folders) {
    CatalogIndex index;
    const fs::path folder = examplesFolder(folders);
    for (const PluginPtr& example :
         folder.empty() ? std::vector<PluginPtr>{} : PluginFolders{{{folder, true}}}.plugins()) {
        if (!example->problem.empty()) {
            continue;
        }
        const auto pathText = [](const std::optional<Asset>& file) {
            return file ? file->onDisk.string() : "";
        };
        index.releases.push_back({.manifest = example->manifest,
                                  .file = exampleAt(example->path, folder).string(),
                                  .icon = pathText(iconFileOf(*example)),
                                  .picture = pathText(pictureFileOf(*example)),
                                  .hasCode = example->hasLibrary,
                                  .systems = {nameOfThisSystem()}});
    }
    sortReleases(index.releases);
    return {CatalogId::examples(), std::make_shared<const CatalogIndex>(std::move(index))};
}

ModCatalog cachedCatalog(const CatalogRecords& records, const CatalogId& id) {
    ModCatalog catalog{id};
    try {
        const fs::path file = records.cacheOf(id) / indexFileName;
        catalog.index = std::make_shared<const CatalogIndex>(
            readIndex(readFile(file, CatalogIndex::largestFile), id.key, file.string()));
    } catch (const Error& error) {
        catalog.problem = plainLine(error.what());
    }
    return catalog;
}

auto findPinned(std::vector<PinnedCatalog>& pinned, const std::string& url) {
    return std::ranges::find_if(pinned,
                                [&](const PinnedCatalog& one) { return one.id.url == url; });
}

void refuseOtherKey(std::vector<PinnedCatalog> pinned, const CatalogId& id) {
    if (const auto known = findPinned(pinned, id.url); known != pinned.end() && known->id != id) {
        throw Error{fmt::format("{}: is already added with another key, {}; to trust a new key, "
                                "remove the catalogue first",
                                id.url, known->id.key)};
    }
}

ModCatalog fetchCatalog(const Folders& folders, const CatalogId& id, bool isNew,
                        const Transfer& transfer) {
    const std::string url = id.url + indexFileName;
    const auto checkStart = [&](std::string_view start) {
        if (!startsLikeIndex(start)) {
            throw Error{url + ": is not a catalogue's signed index; the address may be wrong, or "
                              "the network may be showing a login page"};
        }
    };
    const std::string bytes =
        download(folders, {url, CatalogIndex::largestFile, checkStart}, transfer);
    ModCatalog catalog{id, std::make_shared<const CatalogIndex>(readIndex(bytes, id.key, url))};

    const CatalogRecords records{folders};
    const SystemHandle lock = records.lock();
    std::vector<PinnedCatalog> pinned = records.catalogs();
    refuseOtherKey(pinned, id);
    auto known = findPinned(pinned, id.url);
    const bool isPinned = known != pinned.end();
    if (!isPinned && !isNew) {
        throw Error{id.url + ": has been removed from the catalogues"};
    }
    known = isPinned ? known : pinned.insert(known, {id});
    if (catalog.index->serial < known->serial) {
        throw Error{url + ": is older than an index that has already been seen, so it is refused"};
    }
    const fs::path cached = records.cacheOf(id) / indexFileName;
    if (!stampOf(cached) || readFile(cached, CatalogIndex::largestFile) != bytes) {
        removeDrafts(cached.parent_path());
        writeDurably(cached, bytes);
    }
    if (std::exchange(known->serial, catalog.index->serial) != catalog.index->serial || !isPinned) {
        records.write(pinned);
    }
    return catalog;
}

} // namespace

std::span<const Release> ModCatalog::versionsOf(std::string_view name) const {
    const std::vector<Release>& all = index->releases;
    const auto nameOf = [](const Release& one) { return std::string_view{one.manifest.name}; };
    return {std::ranges::lower_bound(all, name, {}, nameOf),
            std::ranges::upper_bound(all, name, {}, nameOf)};
}

const Release* ModCatalog::newest(std::string_view name) const {
    const std::span<const Release> versions = versionsOf(name);
    const auto found = std::ranges::find_if(versions, runsOnThisSystem);
    return found != versions.end() ? &*found : nullptr;
}

const ModCatalog* findCatalog(const Catalogs& catalogs, const CatalogId& id) {
    const auto found = std::ranges::find(catalogs, id, &ModCatalog::id);
    return found != catalogs.end() ? &*found : nullptr;
}

const char* nameOfThisSystem() {
    return thisSystem() == System::windows ? "windows" : "linux";
}

bool runsOnThisSystem(const Release& release) {
    return std::ranges::count(release.systems, nameOfThisSystem()) > 0;
}

Catalogs loadCatalogs(const Folders& folders) {
    const CatalogRecords records{folders};
    Catalogs catalogs;
    for (const PinnedCatalog& pinned : records.catalogs()) {
        catalogs.push_back(cachedCatalog(records, pinned.id));
    }
    catalogs.push_back(examplesCatalog(folders));
    return catalogs;
}

Catalogs refreshCatalogs(const Folders& folders, const Transfer& transfer) {
    const CatalogRecords records{folders};
    const auto refresh = [&](const CatalogId& id) {
        try {
            return fetchCatalog(folders, id, false, {transfer.stop, {}, transfer.patience});
        } catch (const Error& error) {
            return ModCatalog{id, cachedCatalog(records, id).index, plainLine(error.what())};
        }
    };
    // All at once, so that silent servers cost one wait between them.
    std::vector<std::future<ModCatalog>> fetches;
    for (const PinnedCatalog& pinned : records.catalogs()) {
        fetches.push_back(std::async(std::launch::async, refresh, pinned.id));
    }
    Catalogs catalogs;
    for (std::future<ModCatalog>& fetch : fetches) {
        catalogs.push_back(fetch.get());
    }
    catalogs.push_back(examplesCatalog(folders));
    return catalogs;
}

std::string parseCatalogAddress(std::string_view text) {
    std::string url = boost::trim_copy(std::string{text}, std::locale::classic());
    for (const std::string_view scheme : {"http://", "https://"}) {
        if (boost::istarts_with(url, scheme, std::locale::classic())) {
            url.replace(0, scheme.size(), scheme);
        }
    }
    const std::size_t server = url.find("//") + 2;
    if (!isWebAddress(url) || plainLine(url) != url ||
        url.find_first_of("?#") != std::string::npos || url[server] == '/') {
        throw Error{fmt::format("'{}' is not a catalogue's address, which starts with https:// or "
                                "http:// and has no space, ? or #",
                                plainLine(url, 200))};
    }
    // The address is shown, and goes into exported lists.
    if (url.find('@') < url.find('/', server)) {
        throw Error{"a catalogue's address cannot have a user's name or a password"};
    }
    if (url.ends_with("/index.json") || url.ends_with("/index.html")) {
        url.erase(url.rfind('/'));
    }
    return url.ends_with('/') ? url : url + '/';
}

ModCatalog addCatalog(const Folders& folders, const CatalogId& id, const Transfer& transfer) {
    refuseOtherKey(CatalogRecords{folders}.catalogs(), id);
    return fetchCatalog(folders, id, true, transfer);
}

void removeCatalog(const Folders& folders, const std::string& url) {
    const CatalogRecords records{folders};
    const SystemHandle lock = records.lock();
    std::vector<PinnedCatalog> pinned = records.catalogs();
    const auto known = findPinned(pinned, url);
    if (known == pinned.end()) {
        throw Error{url + ": is not among the catalogues; 'graft mods catalogs' lists them"};
    }
    const fs::path cache = records.cacheOf(known->id);
    pinned.erase(known);
    records.write(pinned);
    std::error_code ignored;
    fs::remove_all(cache, ignored);
}

} // namespace graft::host
