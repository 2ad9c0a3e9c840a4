// The files that one version of a plugin has read while it registered.
#pragma once

#include "assets/asset_folder.hpp"
#include "model/sheet.hpp"

#include <mutex>

namespace graft::host {

struct DataFileHash {
    std::string path; ///< from the plugin's folder
    std::uint64_t hash = 0;
};

/// Each file is read once, so every world that loads this version of the plugin gets the same
/// bytes or the same Error, whatever has since become of the file. Any thread may use it.
class DataFiles {
public:
    static constexpr std::size_t largestFile = 16 * mebibyte;

    /// `folder` is the plugin's. Both throw an Error that names the file and the cause.
    [[nodiscard]] std::shared_ptr<const std::string> bytes(const AssetFolder& folder,
                                                           const std::string& path);
    [[nodiscard]] Sheet sheet(const AssetFolder& folder, const std::string& path);

    /// Of those that could be read, by path.
    [[nodiscard]] std::vector<DataFileHash> hashes() const;
    /// Whether one of them has since been written, removed or supplied.
    [[nodiscard]] bool isStale(const AssetFolder& folder) const;
    /// Likewise, but only once two polls in a row have found the files the same.
    [[nodiscard]] bool poll(const AssetFolder& folder);

private:
    using Stamps = std::vector<std::optional<FileStamp>>;

    struct File {
        std::optional<FileStamp> stamp;
        std::shared_ptr<const std::string> bytes; ///< null if there is a problem
        std::uint64_t hash = 0;
        std::string problem;
        std::optional<Sheet> sheet;
        std::string sheetProblem;
    };

    File& readOnce(const AssetFolder& folder, const std::string& path);
    [[nodiscard]] Stamps stampsNow(const AssetFolder& folder) const;
    [[nodiscard]] bool differsFrom(const Stamps& stamps) const;
    [[nodiscard]] bool mayBeMended() const;

    mutable std::mutex mutex;
    std::map<std::string, File> files;
    Stamps lastPolled;
    std::vector<WatchList> brokenSheets; ///< the fault may lie with a sheet's image
};

/// Whether the folder now has that file with that hash.
[[nodiscard]] bool hasDataFile(const AssetFolder& folder, const DataFileHash& wanted);

} // namespace graft::host
