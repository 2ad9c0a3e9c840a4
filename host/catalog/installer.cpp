#include "catalog/installer.hpp"

#include "catalog/file_transaction.hpp"
#include "catalog/signing.hpp"
#include "mods/examples.hpp"
#include "mods/file_kinds.hpp"
#include "os/durable_files.hpp"
#include "os/temporary_folder.hpp"
#include "os/trust.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/range/adaptor/reversed.hpp>
#include <fmt/format.h>

#include <set>

namespace graft::host {
namespace {

std::string placeOfArchive(const Installation& install) {
    return install.needsDownload() ? install.source.url + percentEncoded(install.release.file)
                                   : install.archive.string();
}

void verifyArchive(const std::string& bytes, const Release& release, const std::string& place) {
    if (bytes.size() != release.size) {
        throw Error{fmt::format("{}: its size is {} bytes and should be {}: it is cut short, or is "
                                "another file",
                                place, bytes.size(), release.size)};
    }
    if (sha256Of(bytes) != release.sha256) {
        throw Error{place + ": its hash is not the expected one: the file is damaged, or has been "
                            "altered"};
    }
}

void downloadArchives(const Folders& folders, const ModChange& change,
                      const TemporaryFolder& downloads, const Transfer& transfer) {
    std::uint64_t total = 0;
    for (const Installation& install : change.installs) {
        total += install.needsDownload() ? install.release.size : 0;
    }
    std::uint64_t before = 0;
    Transfer each = transfer;
    if (transfer.onProgress) {
        each.onProgress = [&](std::uint64_t done, std::uint64_t) {
            transfer.onProgress(before + done, total);
        };
    }
    for (const Installation& install : change.installs) {
        if (install.needsDownload()) {
            const std::string url = placeOfArchive(install);
            const std::string bytes = download(folders, {url, install.release.size}, each);
            verifyArchive(bytes, install.release, url);
            writeFile(downloads / install.release.sha256, bytes);
            before += bytes.size();
        }
    }
}

/// The part of a change that holds the lock.
class ModInstaller {
public:
    explicit ModInstaller(const Folders& gameFolders)
        : folders(gameFolders), records(folders), lock(records.lock()), transaction(folders),
          inventory(takeInventory(folders)), receipts(records.receipts()) {}

    void remove(const std::string& name) {
        takeOut(name);
        finalHashes[name] = {};
    }

    void install(Installation install, const TemporaryFolder& downloads) {
        keepAsPrevious(install.name());
        takeOut(install.name());
        if (install.source == CatalogId::examples()) {
            transaction.create(exampleMark(folders, install.release.file), "");
        } else {
            const std::string bytes = readFile(
                install.needsDownload() ? downloads / install.release.sha256 : install.archive,
                PluginFile::largest);
            verifyArchive(bytes, install.release, placeOfArchive(install));
            inspect(transaction.create(freePathFor(install.name()), bytes), install);
            note({install.release, install.source});
        }
        finalHashes[install.name()] = install.release.sha256;
        installs.push_back(std::move(install));
    }

    void commit() {
        checkForClashes(inventory, installs);
        records.write(receipts);
        transaction.commit();
        try {
            forgetOlderVersions();
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): the change itself is made
        }
    }

private:
    // The player has agreed to what the index says, so the archive must be just that.
    static void inspect(const fs::path& archive, Installation& install) {
        const PluginPtr plugin = readPlugin(archive, false);
        if (isUntrustedReason(plugin->problem)) {
            return; // nothing opens it until the player lets mods do anything
        }
        if (!plugin->problem.empty()) {
            throw Error{fmt::format("{}: {}", placeOfArchive(install), plugin->problem)};
        }
        const Manifest& found = plugin->manifest;
        const Manifest& promised = install.release.manifest;
        if (found.name != promised.name ||
            versionNumbers(found.version) != versionNumbers(promised.version)) {
            throw Error{fmt::format("{}: holds '{}' {}, and not '{}' {}", placeOfArchive(install),
                                    found.name, found.version, promised.name, promised.version)};
        }
        install.release.manifest = releaseOf(*plugin).manifest;
        install.release.hasCode = plugin->hasLibrary;
    }

    void note(const Receipt& receipt) {
        std::erase_if(receipts, [&](const Receipt& other) {
            return other.release.sha256 == receipt.release.sha256;
        });
        receipts.push_back(receipt);
    }

    void keepAsPrevious(const std::string& name) {
        const InstalledMod* mod = inventory.find(name);
        if (mod == nullptr || !mod->problem.empty() || !isArchive(mod->copies.back().path) ||
            !stampOf(mod->copies.back().path)) {
            return;
        }
        const std::string bytes = readFile(mod->copies.back().path, PluginFile::largest);
        Receipt receipt{mod->release, mod->source};
        receipt.release.size = bytes.size();
        receipt.release.sha256 = sha256Of(bytes);
        const fs::path kept = records.keptArchive(receipt.release);
        removeDrafts(kept.parent_path());
        writeDurably(kept, bytes);
        note(receipt);
    }

    void takeOut(const std::string& name) {
        const InstalledMod* mod = inventory.find(name);
        if (mod == nullptr) {
            return;
        }
        if (mod->sharesFolder) {
            throw Error{"the folder of mods has changed meanwhile; try again"};
        }
        for (const InstalledMod::Copy& copy : mod->copies) {
            if (!vacated.insert(copy.path).second) {
                continue;
            }
            if (copy.isManaged) {
                transaction.remove(copy.path);
            } else {
                transaction.move(copy.path, firstFree([&](int number) {
                                     const fs::path folder = removedModsFolder(folders);
                                     return (number == 1 ? folder
                                                         : folder / std::to_string(number)) /
                                            copy.path.filename();
                                 }));
            }
        }
    }

    // A mod without a `name` is named after its archive, so the archive is named after the mod.
    fs::path freePathFor(const std::string& name) {
        return firstFree([&](int number) {
            const std::string file =
                name + (number == 1 ? "" : fmt::format("-{}", number)) + ".zip";
            return folders.userPlugins /
                   (leadsElsewhere(folders.userPlugins, file) ? "mod-" + file : file);
        });
    }

    // Some disks do not tell letter cases apart.
    fs::path firstFree(const std::function<fs::path(int number)>& candidate) {
        for (int number = 1;; ++number) {
            fs::path path = candidate(number);
            std::error_code ignored;
            if ((vacated.contains(path) || !fs::exists(fs::symlink_status(path, ignored))) &&
                claimed.insert(boost::to_lower_copy(path.string(), std::locale::classic()))
                    .second) {
                return path;
            }
        }
    }

    void forgetOlderVersions() {
        for (const auto& changed : finalHashes) {
            const std::string& name = changed.first;
            const std::string& current = changed.second;
            const std::optional<Receipt> previous =
                installs.empty() ? std::nullopt : previousOf(name, current, receipts, records);
            std::erase_if(receipts, [&](const Receipt& receipt) {
                const Release& release = receipt.release;
                if (release.manifest.name != name ||
                    (previous && previous->release.sha256 == release.sha256)) {
                    return false;
                }
                std::error_code ignored;
                fs::remove(records.keptArchive(release), ignored);
                return release.sha256 != current;
            });
        }
        records.write(receipts);
    }

    const Folders& folders;
    CatalogRecords records;
    SystemHandle lock;
    FileTransaction transaction;
    Inventory inventory; ///< taken again, since the mods may have changed after the plan was made
    std::vector<Receipt> receipts;
    std::vector<Installation> installs;
    std::map<std::string, std::string> finalHashes; ///< by the name of each mod that changes
    std::set<fs::path> vacated;
    std::set<std::string> claimed;
};

} // namespace

void applyChange(const Folders& folders, const ModChange& change, const Transfer& transfer) {
    const TemporaryFolder downloads;
    downloadArchives(folders, change, downloads, transfer);
    ModInstaller installer{folders};
    if (change.removal) {
        installer.remove(change.removal->name());
    }
    // Requirements first, since a running game may look at any moment.
    for (const Installation& install : boost::adaptors::reverse(change.installs)) {
        transfer.throwIfStopped();
        installer.install(install, downloads);
    }
    transfer.throwIfStopped();
    installer.commit();
}

} // namespace graft::host
