#include "assets/data_files.hpp"

#include "assets/sheet_job.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace graft::host {
namespace {

// Not by its whole path, which would tell the plugin where the player keeps it.
std::string dataPathWithin(const AssetFolder& folder, const std::string& path) {
    const fs::path given = pathOf(path);
    const fs::path normal = given.lexically_normal();
    if (given.has_root_path() || (!normal.empty() && *normal.begin() == "..")) {
        throw Error{printable(path) + ": a plugin may read only the files inside its own folder"};
    }
    const fs::path within = folder.inside(normal);
    // A mod that is worked on in place may have a repository or secrets beside it.
    if (std::ranges::any_of(within, [](const fs::path& part) {
            return part != "." && part.string().starts_with('.');
        })) {
        throw Error{printable(path) + ": a plugin may not read a hidden file"};
    }
    return within.generic_string();
}

Asset findDataFile(const AssetFolder& folder, const std::string& within) {
    std::optional<Asset> file = folder.find(pathOf(within));
    if (!file) {
        const fs::path path = pathOf(within);
        const std::string nearest =
            suggestion(path.filename().string(), folder.list(path.parent_path()));
        const bool needsHint = folder.hasFiles() && !folder.isArchive();
        throw Error{fmt::format("{}: the plugin has no such file{}{}{}", printable(within),
                                needsHint ? ", or it is not among its ASSETS" : "", nearest,
                                adviceForMissing(folder))};
    }
    return std::move(*file);
}

std::optional<FileStamp> dataFileStamp(const AssetFolder& folder, const std::string& within) {
    try {
        const std::optional<Asset> file = folder.find(pathOf(within));
        return file ? std::optional{file->stamp} : std::nullopt;
    } catch (const Error&) {
        return std::nullopt; // reading it says why
    }
}

} // namespace

std::shared_ptr<const std::string> DataFiles::bytes(const AssetFolder& folder,
                                                    const std::string& path) {
    const std::scoped_lock lock{mutex};
    return readOnce(folder, path).bytes;
}

Sheet DataFiles::sheet(const AssetFolder& folder, const std::string& path) {
    const std::scoped_lock lock{mutex};
    File& file = readOnce(folder, path);
    if (!file.sheet && file.sheetProblem.empty()) {
        WatchList sources;
        try {
            file.sheet = loadSheet(folder.notingIn(sources), path);
        } catch (const Error& error) {
            file.sheetProblem = error.what();
            brokenSheets.push_back(std::move(sources));
        }
    }
    if (!file.sheet) {
        throw Error{file.sheetProblem};
    }
    return *file.sheet;
}

DataFiles::File& DataFiles::readOnce(const AssetFolder& folder, const std::string& path) {
    const auto [entry, isNew] = files.try_emplace(dataPathWithin(folder, path));
    auto& [within, file] = *entry;
    if (isNew) {
        file.stamp = dataFileStamp(folder, within);
        try {
            file.bytes =
                std::make_shared<std::string>(findDataFile(folder, within).read(largestFile));
            file.hash = contentHash(*file.bytes);
        } catch (const Error& error) {
            file.problem = error.what();
        }
    }
    if (!file.bytes) {
        throw Error{file.problem};
    }
    return file;
}

std::vector<DataFileHash> DataFiles::hashes() const {
    const std::scoped_lock lock{mutex};
    std::vector<DataFileHash> all;
    for (const auto& [path, file] : files) {
        if (file.bytes) {
            all.push_back({path, file.hash});
        }
    }
    return all;
}

bool DataFiles::isStale(const AssetFolder& folder) const {
    const std::scoped_lock lock{mutex};
    return differsFrom(stampsNow(folder)) || mayBeMended();
}

bool DataFiles::poll(const AssetFolder& folder) {
    const std::scoped_lock lock{mutex};
    const Stamps now = stampsNow(folder);
    return std::exchange(lastPolled, now) == now && (differsFrom(now) || mayBeMended());
}

bool DataFiles::mayBeMended() const {
    return std::ranges::any_of(
        brokenSheets, [](WatchList sources) { return sources.stateNow() != sources.stateThen(); });
}

DataFiles::Stamps DataFiles::stampsNow(const AssetFolder& folder) const {
    Stamps stamps;
    for (const auto& [path, file] : files) {
        stamps.push_back(dataFileStamp(folder, path));
    }
    return stamps;
}

bool DataFiles::differsFrom(const Stamps& stamps) const {
    return !std::ranges::equal(stamps, files, {}, {},
                               [](const auto& entry) { return entry.second.stamp; });
}

bool hasDataFile(const AssetFolder& folder, const DataFileHash& wanted) {
    try {
        const std::optional<Asset> file = folder.find(pathOf(dataPathWithin(folder, wanted.path)));
        return file && contentHash(file->read(DataFiles::largestFile)) == wanted.hash;
    } catch (const Error&) {
        return false;
    }
}

} // namespace graft::host
