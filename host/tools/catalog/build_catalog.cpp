#include "tools/catalog/build_catalog.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "catalog/pictures.hpp"
#include "mods/file_kinds.hpp"
#include "os/durable_files.hpp"
#include "os/stop_request.hpp"
#include "os/system.hpp"
#include "os/trust.hpp"
#include "tools/catalog/archive_listing.hpp"
#include "tools/catalog/web_page.hpp"
#include "tools/progress_line.hpp"

#include <fmt/format.h>

#include <future>
#include <set>

namespace graft::host {
namespace {

// Checks take most of a build's time, and each runs in processes of its own.
void runOnAllCores(std::size_t count, const std::function<void(std::size_t)>& job) {
    std::atomic<std::size_t> next = 0;
    std::vector<std::future<void>> workers(
        std::min<std::size_t>(count, std::max(std::thread::hardware_concurrency(), 1U)));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, [&] {
            for (std::size_t i = next++; i < count; i = next++) {
                throwIfAskedToStop();
                job(i);
            }
        });
    }
    ProgressLine progress;
    for (std::future<void>& worker : workers) {
        while (worker.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
            progress.show(
                fmt::format("checking archive {} of {}", std::min(next.load(), count), count));
        }
        worker.get();
    }
}

class CatalogBuilder {
public:
    explicit CatalogBuilder(CatalogOptions chosen)
        : options(std::move(chosen)), key(SecretKey::read(options.keyFile)) {
        if (std::error_code ignored; !fs::is_directory(options.folder, ignored)) {
            throw Error{options.folder.string() + ": there is no such folder"};
        }
        options.folder = fs::canonical(options.folder);
        const fs::path inside =
            comparablePath(options.keyFile).lexically_relative(comparablePath(options.folder));
        if (!inside.empty() && *inside.begin() != "..") {
            throw Error{
                options.keyFile.string() +
                ": is in the catalogue's folder, and would be published; move it elsewhere"};
        }
    }

    CatalogReport build() {
        // So that only the first check reads the game's plugins.
        const PluginFolders common{options.searched};
        readLastIndex();
        for (const std::string& name : namesInFolder(options.folder)) {
            if (isArchive(name) && !name.starts_with('.')) {
                throwIfAskedToStop();
                addArchive(options.folder / name);
            }
        }
        sortReleases(index.releases);
        checkNewArchives();
        write();
        return report;
    }

private:
    void say(const std::string& line) { report.text += plainLine(line, 2000) + '\n'; }

    [[nodiscard]] std::string contentsOf(const char* name) const {
        const fs::path file = options.folder / name;
        return stampOf(file) ? readFile(file, 4 * CatalogIndex::largestFile) : "";
    }

    void readLastIndex() {
        const std::string bytes = contentsOf(indexFileName);
        const std::string page = contentsOf(webPageName);
        const fs::path file = options.folder / indexFileName;
        hasOwnPage = !page.empty() && !isGeneratedPage(page);
        if (!startsLikeIndex(bytes) && !isGeneratedPage(page)) {
            throw Error{file.string() + ": is not a catalogue's index, so it will not be replaced; "
                                        "give the catalogue a folder of its own"};
        }
        if (bytes.empty()) {
            return;
        }
        try {
            last.index = std::make_shared<const CatalogIndex>(
                readIndex(bytes, key.publicKey(), file.string()));
        } catch (const Error& error) {
            say(fmt::format("warning: {}. It is built anew, and only players who have added this "
                            "key will accept it.",
                            error.what()));
        }
        for (const Release& release : last.index->releases) {
            lastByFile[release.file] = &release;
        }
    }

    [[nodiscard]] const Release* unchanged(const fs::path& archive) const {
        const auto found = lastByFile.find(archive.filename().string());
        const auto isThere = [&](const std::string& hash) {
            return hash.empty() || stampOf(options.folder / picturePath(hash));
        };
        return found != lastByFile.end() && isThere(found->second->icon) &&
                       isThere(found->second->picture) &&
                       found->second->sha256 == sha256Of(readFile(archive, PluginFile::largest))
                   ? found->second
                   : nullptr;
    }

    void addArchive(const fs::path& archive) {
        try {
            const Release* known = unchanged(archive);
            Release release = known != nullptr ? *known : describeArchive(archive);
            const Manifest& manifest = release.manifest;
            const auto [twin, isFirst] = fileByVersion.try_emplace(
                {manifest.name, versionNumbers(manifest.version)}, release.file);
            if (!isFirst) {
                throw Error{fmt::format("{} is also '{}' {}; raise the version of one of them",
                                        twin->second, manifest.name, manifest.version)};
            }
            if (known == nullptr) {
                newFiles.insert(release.file);
                warnOfReusedVersion(release);
            }
            index.releases.push_back(std::move(release));
        } catch (const Error& error) {
            if (isUntrustedReason(error.what())) {
                throw;
            }
            report.hasLeftOut = true;
            say(fmt::format("{} is left out: {}", archive.filename().string(), error.what()));
        }
    }

    void warnOfReusedVersion(const Release& release) {
        for (const Release& old : last.versionsOf(release.manifest.name)) {
            if (versionNumbers(old.manifest.version) == versionNumbers(release.manifest.version) &&
                old.sha256 != release.sha256) {
                say(fmt::format("warning: {} has changed but is still version {}, so players who "
                                "have it get no update",
                                release.file, release.manifest.version));
            }
        }
    }

    void checkNewArchives() {
        const ModCatalog catalog{{}, std::make_shared<const CatalogIndex>(index)};
        std::vector<Release*> due;
        for (Release& release : index.releases) {
            // A new archive may be what an old one lacked.
            const bool mayPassNow = !release.problems.empty() && !newFiles.empty() &&
                                    !release.manifest.dependencies.empty();
            const bool isNew = newFiles.contains(release.file);
            if (!runsOnThisSystem(release) && isNew) {
                say(fmt::format("{} {}  {}  is not checked, since it is for another system",
                                release.manifest.name, release.manifest.version, release.file));
            } else if (runsOnThisSystem(release) && (isNew || mayPassNow || !release.isChecked)) {
                release.isChecked = true;
                due.push_back(&release);
            }
        }
        runOnAllCores(due.size(), [&](std::size_t i) {
            due[i]->problems = checkArchive(*due[i], catalog, options);
            checkRelease(*due[i]);
        });
        for (const Release* release : due) {
            say(fmt::format("{} {}  {}  {}", release->manifest.name, release->manifest.version,
                            release->file,
                            release->problems.empty() ? "is clean" : "has problems:"));
            for (const std::string& problem : release->problems) {
                say("  " + problem);
            }
        }
    }

    void write() {
        using namespace std::chrono;
        // By the clock, so that it still rises if the last index has been lost.
        const auto now = duration_cast<milliseconds>(system_clock::now().time_since_epoch());
        index.serial = std::max(last.index->serial + 1, static_cast<std::uint64_t>(now.count()));
        const std::string bytes = writeIndex(index, key);
        if (bytes.size() > CatalogIndex::largestFile ||
            index.releases.size() > CatalogIndex::mostReleases) {
            throw Error{fmt::format("{}: the index would pass the limit of {} MiB or {} archives",
                                    options.folder.string(), CatalogIndex::largestFile / mebibyte,
                                    CatalogIndex::mostReleases)};
        }
        writeDurably(options.folder / indexFileName, bytes);
        if (hasOwnPage) {
            say(fmt::format("{} is your own, so it is left as it is.", webPageName));
        } else {
            writeDurably(options.folder / webPageName, webPageOf(index, key.publicKey()));
        }
        removeUnusedPictures();
        say(fmt::format(
            "The catalogue has {} archive{}. Publish the whole folder. Players add it with:",
            index.releases.size(), index.releases.size() == 1 ? "" : "s"));
        say("  graft mods add-catalog URL " + key.publicKey());
    }

    // Only those that the last build wrote.
    void removeUnusedPictures() const {
        std::set<std::string> unused;
        for (const Release& release : last.index->releases) {
            unused.insert({release.icon, release.picture});
        }
        unused.erase("");
        for (const Release& release : index.releases) {
            unused.erase(release.icon);
            unused.erase(release.picture);
        }
        for (const std::string& hash : unused) {
            std::error_code ignored;
            fs::remove(options.folder / picturePath(hash), ignored);
        }
    }

    CatalogOptions options;
    SecretKey key;
    ModCatalog last;
    std::map<std::string, const Release*> lastByFile;
    bool hasOwnPage = false;
    CatalogIndex index;
    std::map<std::pair<std::string, std::array<std::uint32_t, 3>>, std::string> fileByVersion;
    std::set<std::string> newFiles;
    CatalogReport report;
};

} // namespace

std::string makeCatalogKey(const fs::path& file) {
    if (std::error_code ignored; fs::exists(fs::symlink_status(file, ignored))) {
        std::string known;
        try {
            known = stampOf(file) ? "; its public key is " + SecretKey::read(file).publicKey() : "";
        } catch (const Error&) {
            known = "; choose another name";
        }
        throw Error{file.string() + ": exists already, and a new key will not replace it" + known};
    }
    const SecretKey key = SecretKey::generate();
    writeSecretFile(file, key.fileText());
    return key.publicKey();
}

CatalogReport buildCatalog(const CatalogOptions& options) {
    return CatalogBuilder{options}.build();
}

} // namespace graft::host
