#include "catalog/inventory.hpp"

#include "catalog/index_file.hpp"
#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"
#include "mods/plugin_folders.hpp"
#include "os/trust.hpp"

namespace graft::host {
namespace {

const InstalledMod* findInstalled(const std::vector<InstalledMod>& mods, std::string_view name) {
    const auto found = std::ranges::find(mods, name, &InstalledMod::name);
    return found != mods.end() ? &*found : nullptr;
}

const Receipt* receiptFor(const fs::path& path, const std::vector<Receipt>& receipts) {
    const std::optional<FileStamp> stamp = isArchive(path) ? stampOf(path) : std::nullopt;
    std::string hash;
    for (const Receipt& receipt : receipts) {
        if (stamp && receipt.release.size == static_cast<std::uint64_t>(stamp->size)) {
            hash = hash.empty() ? sha256Of(readFile(path, PluginFile::largest)) : hash;
            if (receipt.release.sha256 == hash) {
                return &receipt;
            }
        }
    }
    return nullptr;
}

InstalledMod describeInstalled(const PluginFile& plugin, const Folders& folders,
                               const std::vector<Receipt>& receipts) {
    InstalledMod mod{.release = releaseOf(plugin), .problem = plugin.problem};
    if (const fs::path example = exampleAt(plugin.path, examplesFolder(folders));
        !example.empty()) {
        mod.source = CatalogId::examples();
        mod.copies = {{exampleMark(folders, example), true}};
        mod.problem = isUntrustedReason(mod.problem) ? "" : mod.problem;
        return mod;
    }
    const Receipt* receipt = receiptFor(plugin.path, receipts);
    if (receipt != nullptr && isUntrustedReason(plugin.problem)) {
        mod = {receipt->release}; // nothing may look into it yet
    }
    if (receipt != nullptr) {
        mod.release.size = receipt->release.size;
        mod.release.sha256 = receipt->release.sha256;
        mod.source = receipt->source;
    }
    const bool hasOwnFolder = plugin.hasLibrary && !isArchive(plugin.path) &&
                              plugin.path.parent_path() / "" != folders.userPlugins / "";
    mod.copies = {{hasOwnFolder ? plugin.path.parent_path() : plugin.path, receipt != nullptr}};
    return mod;
}

bool holdsPath(const fs::path& folder, const fs::path& path) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first ==
           folder.end();
}

bool sharesFolder(const InstalledMod& mod, const std::vector<InstalledMod>& all,
                  const fs::path& top) {
    return std::ranges::any_of(mod.copies, [&](const InstalledMod::Copy& copy) {
        const auto isInside = [&](const InstalledMod& other) {
            return &other != &mod && holdsPath(copy.path, other.copies.back().path);
        };
        return !copy.isManaged && (holdsPath(copy.path, top) || std::ranges::any_of(all, isInside));
    });
}

} // namespace

const InstalledMod* Inventory::find(std::string_view name) const {
    return findInstalled(mods, name);
}

const InstalledMod* Inventory::findShipped(std::string_view name) const {
    return findInstalled(shipped, name);
}

Release releaseOf(const PluginFile& plugin) {
    Release release{.manifest = plugin.manifest, .hasCode = plugin.hasLibrary};
    Manifest& manifest = release.manifest;
    if (!plugin.problem.empty()) {
        manifest.version = Manifest{}.version; // that may be the problem
    }
    for (std::string* text : {&manifest.name, &manifest.title, &manifest.author,
                              &manifest.description, &manifest.homepage}) {
        *text = plainLine(std::move(*text));
    }
    for (Dependency& other : manifest.dependencies) {
        other.source.clear();
    }
    return release;
}

std::optional<Receipt> previousOf(const std::string& name, const std::string& sha256,
                                  const std::vector<Receipt>& receipts,
                                  const CatalogRecords& records) {
    const auto found = std::find_if(receipts.rbegin(), receipts.rend(), [&](const Receipt& one) {
        return one.release.manifest.name == name && one.release.sha256 != sha256 &&
               stampOf(records.keptArchive(one.release));
    });
    return found != receipts.rend() ? std::optional{*found} : std::nullopt;
}

Inventory takeInventory(const Folders& folders) {
    const CatalogRecords records{folders};
    const std::vector<Receipt> receipts = records.receipts();
    std::vector<PluginFolder> searched{{folders.shippedPlugins, true}};
    if (!folders.userPlugins.empty()) {
        searched.push_back({folders.userPlugins, false, examplesFolder(folders)});
    }
    Inventory inventory;
    std::map<std::string, InstalledMod> byName;
    for (const PluginPtr& plugin : PluginFolders{searched}.plugins()) {
        if (plugin->isShipped && plugin->problem.empty()) {
            inventory.shipped.push_back({releaseOf(*plugin)});
        } else if (!plugin->isShipped && !plugin->isIgnored) {
            InstalledMod found = describeInstalled(*plugin, folders, receipts);
            InstalledMod& mod = byName[found.name()];
            found.copies.insert(found.copies.begin(), mod.copies.begin(), mod.copies.end());
            mod = std::move(found);
        }
    }
    for (auto& [name, mod] : byName) {
        mod.previous = previousOf(name, mod.release.sha256, receipts, records);
        inventory.mods.push_back(std::move(mod));
    }
    for (InstalledMod& mod : inventory.mods) {
        mod.sharesFolder = sharesFolder(mod, inventory.mods, folders.userPlugins);
    }
    return inventory;
}

} // namespace graft::host
