#include "assets/asset_folder.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

[[noreturn]] void refuseOutsidePath(const fs::path& shown) {
    throw Error{shown.string() +
                ": a plugin may use only files inside its own folder or the game's"};
}

// With no slash at its end.
fs::path wholePath(const fs::path& folder) {
    return (fs::absolute(folder.empty() ? "." : folder) / "").lexically_normal().parent_path();
}

fs::path relativeInside(const fs::path& path, const fs::path& folder) {
    const fs::path relative = (folder / path).lexically_normal().lexically_relative(folder);
    return relative.empty() || *relative.begin() == ".." ? fs::path{} : relative;
}

} // namespace

std::string Asset::read(std::size_t limit) const {
    if (static_cast<std::size_t>(stamp.size) > limit) {
        throw Error{fmt::format("{}: is larger than the limit of {} {}", shown.string(),
                                limit < mebibyte ? limit / 1024 : limit / mebibyte,
                                limit < mebibyte ? "KiB" : "MiB")};
    }
    return inMemory ? *inMemory : readFile(onDisk, limit);
}

AssetFolder::AssetFolder(fs::path folder, Origin from) : shown(std::move(folder)), origin(from) {
    std::error_code unreadable;
    real = fs::weakly_canonical(wholePath(shown), unreadable);
}

AssetFolder::AssetFolder(fs::path archive, Origin from, Members contents, std::uint64_t hash)
    : shown(std::move(archive)), origin(from),
      members(std::make_shared<const Members>(std::move(contents))), archiveHash(hash) {}

fs::path AssetFolder::inside(const fs::path& name) const {
    // Nearly every name is such, and with hundreds of mods the rest would slow the start.
    if (fs::path normal = name.lexically_normal();
        !normal.empty() && !normal.has_root_path() && *normal.begin() != "..") {
        return normal;
    }
    const fs::path within = relativeInside(name, wholePath(shown));
    return within.empty() && !real.empty() ? relativeInside(name, real) : within;
}

std::optional<Asset> AssetFolder::find(const fs::path& name) const {
    const fs::path within = inside(name);
    if (within.empty() || !hasFiles()) {
        return std::nullopt;
    }
    const fs::path resolved = resolve(within, shown / within, 0);
    if (!members) {
        const std::optional<FileStamp> stamp = stampOf(real / resolved);
        if (notes != nullptr) {
            notes->addFile(real / resolved, stamp);
            // It may yet come under a name that differs in case.
            if (const fs::path folder = (real / resolved).parent_path(); !stamp) {
                notes->addFolder(folder, namesInFolder(folder));
            }
        }
        return stamp ? std::optional{Asset{shown / within, origin, *stamp, shown / resolved}}
                     : std::nullopt;
    }
    const auto member = members->find(resolved);
    if (member == members->end()) {
        return std::nullopt;
    }
    const FileStamp stamp{archiveHash, static_cast<std::int64_t>(member->second.size())};
    return Asset{shown / within, origin, stamp, {}, {members, &member->second}};
}

std::vector<std::string> AssetFolder::list(const fs::path& folder) const {
    std::vector<std::string> names;
    try {
        if (const fs::path within = inside(folder); !within.empty() && hasFiles()) {
            const fs::path resolved = resolve(within, shown / within, 0);
            names = namesIn(resolved);
            if (notes != nullptr && !members) {
                notes->addFolder(resolved.empty() ? real : real / resolved, names);
            }
        }
    } catch (const Error&) {
        return {}; // whoever asks for a file in it is told why
    }
    std::erase_if(names, [](const std::string& name) { return name.starts_with('.'); });
    return names;
}

AssetFolder AssetFolder::notingIn(WatchList& list) const {
    AssetFolder copy = *this;
    copy.notes = &list;
    return copy;
}

std::vector<std::string> AssetFolder::namesIn(const fs::path& resolved) const {
    if (!members) {
        return namesInFolder(real / resolved);
    }
    std::vector<std::string> names;
    // Paths sort part by part, so all that is in one folder lies together.
    for (auto member = members->upper_bound(resolved); member != members->end(); ++member) {
        const fs::path& path = member->first;
        const auto [end, part] =
            std::mismatch(resolved.begin(), resolved.end(), path.begin(), path.end());
        if (end != resolved.end()) {
            break;
        }
        if (names.empty() || names.back() != part->string()) {
            names.push_back(part->string());
        }
    }
    return names;
}

// A link is followed by its text alone, so the answer does not depend on what lies outside.
fs::path AssetFolder::resolve(const fs::path& within, const fs::path& asked, int links) const {
    constexpr int mostLinks = 8;
    std::error_code ignored;
    fs::path found;
    for (auto part = within.begin(); part != within.end(); ++part) {
        if (*part == "." || part->empty()) {
            continue;
        }
        if (!members && origin != Origin::game && leadsElsewhere(real / found, *part)) {
            refuseOutsidePath(asked);
        }
        fs::file_status status = members ? fs::file_status{fs::file_type::not_found}
                                         : fs::symlink_status(real / found / *part, ignored);
        const std::string name = fs::exists(status)
                                     ? part->string()
                                     : matchingName(part->string(), namesIn(found), asked);
        found /= name;
        if (!members && name != part->string()) {
            status = fs::symlink_status(real / found, ignored);
        }
        if (origin == Origin::game || !fs::is_symlink(status)) {
            continue;
        }
        fs::path target = found.parent_path() / fs::read_symlink(real / found, ignored);
        std::for_each(++part, within.end(), [&](const fs::path& rest) { target /= rest; });
        if (target = inside(target); target.empty() || links == mostLinks) {
            refuseOutsidePath(asked);
        }
        return resolve(target, asked, links + 1);
    }
    return found;
}

std::optional<Asset> findAsset(const AssetFolder& own, const AssetFolder& game,
                               const fs::path& name) {
    if (own.inside(name).empty() && game.inside(name).empty()) {
        refuseOutsidePath(own.path() / name);
    }
    const std::optional<Asset> asset = own.find(name);
    return asset ? asset : game.find(name);
}

std::string adviceForMissing(const AssetFolder& own) {
    return own.hasFiles() ? ""
                          : "; a library that lies directly in a plugin folder has no files of "
                            "its own, so put it in a folder with them";
}

} // namespace graft::host
