#include "catalog/records.hpp"

#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "formats/json.hpp"
#include "formats/source_text.hpp"
#include "os/durable_files.hpp"
#include "os/stop_request.hpp"

#include <thread>

namespace graft::host {
namespace {

constexpr const char* pinnedFile = "catalogs.json";
constexpr const char* receiptsFile = "installed.json";

template <class Record>
std::vector<Record> readRecords(const fs::path& folder, const char* name,
                                Record (*readOne)(const JsonNode&)) {
    const fs::path file = folder / name;
    std::vector<Record> records;
    if (folder.empty() || !stampOf(file)) {
        return records;
    }
    const std::string text = decodeText(readFile(file, 16 * mebibyte), file.string());
    try {
        const auto root = parseJson<JsonNode::Json>(text, 8);
        for (const JsonNode& item : JsonNode{root, ""}.items()) {
            records.push_back(readOne(item));
        }
    } catch (const Error& error) {
        throw Error{fmt::format("{}: is damaged, so mend or delete it: {}", file.string(),
                                plainLine(error.what()))};
    }
    return records;
}

CatalogId readCatalogId(const JsonNode& item) {
    return {plainLine(item["url"].text(), 4000), plainLine(item["key"].text())};
}

PinnedCatalog readPinned(const JsonNode& item) {
    return {readCatalogId(item), item["serial"].count()};
}

Receipt readReceipt(const JsonNode& item) {
    Release release{.size = item["size"].count(),
                    .sha256 = item["sha256"].text(),
                    .hasCode = item["hasCode"].truth()};
    release.manifest.name = item["name"].text();
    release.manifest.version = item["version"].text();
    for (const JsonNode& other : item["requires"].items()) {
        release.manifest.dependencies.push_back(parseDependency(other.text(), false));
    }
    item["name"].expect(isIdentifier(release.manifest.name), "a mod's name");
    item["sha256"].expect(isSha256(release.sha256), "a SHA-256");
    static_cast<void>(versionNumbers(release.manifest.version));
    return {release, readCatalogId(item)};
}

} // namespace

CatalogRecords::CatalogRecords(const Folders& folders)
    : folder(folders.userPlugins.empty() ? "" : folders.userPlugins.parent_path() / "catalogs") {}

std::optional<SystemHandle> CatalogRecords::tryLock() const {
    if (folder.empty()) {
        throw Error{"there is no folder for mods, since this user has no home folder"};
    }
    return lockFile(folder / "lock");
}

SystemHandle CatalogRecords::lock() const {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds{15};
    while (std::chrono::steady_clock::now() < deadline) {
        if (std::optional<SystemHandle> held = tryLock()) {
            removeDrafts(folder);
            return std::move(*held);
        }
        throwIfAskedToStop();
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
    }
    throw Error{"another Graft is changing the mods; try again when it has finished"};
}

std::vector<PinnedCatalog> CatalogRecords::catalogs() const {
    return readRecords(folder, pinnedFile, readPinned);
}

void CatalogRecords::write(const std::vector<PinnedCatalog>& catalogs) const {
    JsonNode::Json list = JsonNode::Json::array();
    for (const auto& [id, serial] : catalogs) {
        list.push_back({{"url", id.url}, {"key", id.key}, {"serial", serial}});
    }
    writeDurably(folder / pinnedFile, list.dump(2) + '\n');
}

std::vector<Receipt> CatalogRecords::receipts() const {
    return readRecords(folder, receiptsFile, readReceipt);
}

void CatalogRecords::write(const std::vector<Receipt>& receipts) const {
    JsonNode::Json list = JsonNode::Json::array();
    for (const auto& [release, source] : receipts) {
        list.push_back({{"name", release.manifest.name},
                        {"version", release.manifest.version},
                        {"requires", dependencyTexts(release.manifest, false)},
                        {"hasCode", release.hasCode},
                        {"size", release.size},
                        {"sha256", release.sha256},
                        {"url", source.url},
                        {"key", source.key}});
    }
    writeDurably(folder / receiptsFile, list.dump(2) + '\n');
}

fs::path CatalogRecords::cacheOf(const CatalogId& id) const {
    return folder / "cache" / sha256Of(id.url + ' ' + id.key).substr(0, 16);
}

fs::path CatalogRecords::keptArchive(const Release& release) const {
    return folder / "previous" / (release.sha256 + ".zip");
}

} // namespace graft::host
