// Unpacks a plugin's archive, by libzip.
#include "mods/archive.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "mods/file_kinds.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <map>
#include <memory>

namespace graft::host {
namespace {

using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

struct Entry {
    zip_uint64_t index = 0;
    std::string path; ///< text, since a system may read a drive or a device into some names
    zip_uint64_t size = 0;
};

Zip openZip(std::string_view bytes) {
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
    Zip zip{source != nullptr ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr,
            zip_discard};
    if (!zip) {
        zip_source_free(source);
        throw Error{bytes.starts_with("PK")
                        ? "the archive is incomplete: it is damaged, or still being copied"
                        : "it is not a plugin: the file is no zip archive"};
    }
    return zip;
}

[[noreturn]] void refuseEntry(std::string_view name, std::string_view cause) {
    throw Error{fmt::format("'{}' in the archive {}", printable(name, 200), cause)};
}

// Empty for a folder, and for what archivers and editors leave behind.
std::string pathOfEntry(std::string name) {
    std::replace(name.begin(), name.end(), '\\', '/'); // as PowerShell 5 writes them
    const std::vector<std::string_view> parts = split(name, '/');
    const bool hasDrive = name.size() > 1 && name[1] == ':';
    if (name.starts_with('/') || hasDrive || std::count(parts.begin(), parts.end(), "..") > 0) {
        refuseEntry(name, "leads out of the plugin's folder");
    }
    if (parts.size() > ArchiveLimits::deepest) {
        refuseEntry(name,
                    fmt::format("is past the limit of {} folders deep", ArchiveLimits::deepest));
    }
    std::string path;
    for (const std::string_view part : parts) {
        if (part.empty() || part == ".") {
            continue;
        }
        if (part.starts_with('.') || part == "__MACOSX") {
            return {};
        }
        path.append(path.empty() ? "" : "/").append(part);
    }
    return name.ends_with('/') ? "" : printable(path, path.size());
}

bool isLink(zip_t* zip, zip_uint64_t index) {
    constexpr zip_uint32_t typeBits = 0170000;
    constexpr zip_uint32_t linkType = 0120000;
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(zip, index, 0, &system, &attributes);
    return (system == ZIP_OPSYS_UNIX || system == ZIP_OPSYS_OS_X) &&
           (attributes >> 16U & typeBits) == linkType;
}

std::vector<Entry> listEntries(zip_t* zip) {
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(zip, 0));
    if (count > ArchiveLimits::mostEntries) {
        throw Error{fmt::format("the archive has {} files and folders, and the limit is {}", count,
                                ArchiveLimits::mostEntries)};
    }
    std::vector<Entry> entries;
    zip_uint64_t room = ArchiveLimits::mostBytes;
    for (zip_uint64_t i = 0; i < count; ++i) {
        zip_stat_t status{};
        if (zip_stat_index(zip, i, 0, &status) != 0) {
            throw Error{"the archive is damaged"};
        }
        std::string path = pathOfEntry(status.name);
        if (path.empty()) {
            continue;
        }
        if (isLink(zip, i)) {
            refuseEntry(status.name, "is a link, and a plugin may have only plain files");
        }
        if (status.encryption_method != ZIP_EM_NONE) {
            refuseEntry(status.name, "needs a password");
        }
        if (status.size > room) {
            throw Error{fmt::format("the archive unpacks to more than the limit of {} MiB",
                                    ArchiveLimits::mostBytes / mebibyte)};
        }
        room -= status.size;
        entries.push_back({i, std::move(path), status.size});
    }
    return entries;
}

std::string folderOf(const std::string& path) {
    return path.substr(0, path.rfind('/') + 1);
}

// The one nearest the top, which finds it with or without a folder around it.
std::optional<std::string> nearestOf(std::vector<std::string> paths, std::string_view what) {
    const auto depthOf = [](const std::string& path) { return std::ranges::count(path, '/'); };
    std::ranges::sort(paths);
    paths.erase(std::unique(paths.begin(), paths.end()), paths.end());
    std::ranges::stable_sort(paths, {}, depthOf);
    if (paths.size() > 1 && depthOf(paths[0]) == depthOf(paths[1])) {
        throw Error{fmt::format("an archive holds one {}, but this has '{}' and '{}'; unpack it",
                                what, printable(paths[0], 200), printable(paths[1], 200))};
    }
    return paths.empty() ? std::nullopt : std::optional{paths.front()};
}

std::optional<std::string> libraryAmong(const std::vector<Entry>& entries, bool isForeign) {
    std::vector<std::string> libraries;
    for (const Entry& entry : entries) {
        if ((isForeign ? isForeignLibrary : isLibrary)(entry.path)) {
            libraries.push_back(entry.path);
        }
    }
    return nearestOf(std::move(libraries), "plugin");
}

// What lies above the first of a path's folders that `isSign` accepts.
std::optional<std::string> folderAbove(const std::string& path, bool (*isSign)(std::string_view)) {
    std::size_t start = 0;
    for (std::size_t end = path.find('/'); end != std::string::npos; end = path.find('/', start)) {
        if (isSign(std::string_view{path}.substr(start, end - start))) {
            return path.substr(0, start);
        }
        start = end + 1;
    }
    return std::nullopt;
}

// The folder that a file shows to be a mod's, and how surely: 0 is the surest.
std::optional<std::pair<int, std::string>> signOfMod(const std::string& path) {
    if (isModFile(path.substr(folderOf(path).size()))) {
        return std::pair{0, folderOf(path)};
    }
    if (const std::optional<std::string> folder = folderAbove(path, isContentFolder)) {
        return std::pair{1, *folder};
    }
    if (const std::optional<std::string> folder = folderAbove(path, isAssetFolder)) {
        return std::pair{3, *folder};
    }
    if (mayBeLevel(path)) {
        return std::pair{extensionOf(path) == ".json" ? 4 : 2, folderOf(path)};
    }
    return std::nullopt;
}

// For an archive with no library for this system.
std::string modFolderAmong(const std::vector<Entry>& entries) {
    const auto has = [&](const auto& isKind) {
        return std::ranges::any_of(entries, [&](const Entry& entry) { return isKind(entry.path); });
    };
    if (has(isForeignLibrary)) {
        throw Error{foreignModReason()};
    }
    if (has([](const fs::path& path) { return path.filename() == "CMakeLists.txt"; })) {
        throw Error{sourceAdvice};
    }
    std::map<int, std::vector<std::string>> folders;
    for (const Entry& entry : entries) {
        if (const auto sign = signOfMod(entry.path)) {
            folders[sign->first].push_back(sign->second);
        }
    }
    if (!folders.empty()) {
        return nearestOf(std::move(folders.begin()->second), "mod").value_or("");
    }
    if (has(isArchive) || has(isForeignArchive)) {
        throw Error{"it is not a mod: the archive holds another archive; unpack it"};
    }
    throw Error{
        fmt::format("it is not a mod: there is no level, no mod.toml and no {} file in the archive",
                    libraryExtension())};
}

std::string extract(zip_t* zip, const Entry& entry) {
    const std::string& name = entry.path;
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> source{
        zip_fopen_index(zip, entry.index, 0), zip_fclose};
    if (!source) {
        refuseEntry(name, fmt::format("cannot be unpacked: {}", zip_strerror(zip)));
    }
    std::string bytes(entry.size, '\0');
    // The size that was checked is only the archive's word, and the checksum comes at the end.
    char more = 0;
    if (zip_fread(source.get(), bytes.data(), entry.size) != static_cast<zip_int64_t>(entry.size) ||
        zip_fread(source.get(), &more, 1) != 0) {
        refuseEntry(name, "is damaged");
    }
    return bytes;
}

} // namespace

UnpackedPlugin ArchiveJob::run() const {
    const Zip zip = openZip(bytes);
    const std::vector<Entry> entries = listEntries(zip.get());
    const std::optional<std::string> library = libraryAmong(entries, wantsForeignLibrary);
    const std::string folder = library ? folderOf(*library) : modFolderAmong(entries);
    UnpackedPlugin plugin;
    for (const Entry& entry : entries) {
        if (entry.path == library) {
            plugin.library = extract(zip.get(), entry);
        } else if (isForeignLibrary(entry.path)) {
            plugin.hasForeignLibrary = true;
        } else if (entry.path.starts_with(folder)) {
            plugin.files.push_back({entry.path.substr(folder.size()), extract(zip.get(), entry)});
        }
    }
    return plugin;
}

} // namespace graft::host
