#include "levels/level_owner.hpp"

#include "base/text.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <algorithm>

namespace graft::host {
namespace {

// The rest of `path` after `folder`, in any letter case.
std::optional<fs::path> restAfter(const fs::path& path, const fs::path& folder) {
    const auto [missed, next] = std::mismatch(
        folder.begin(), folder.end(), path.begin(), path.end(),
        [](const fs::path& a, const fs::path& b) {
            return boost::algorithm::iequals(a.string(), b.string(), std::locale::classic());
        });
    if (missed != folder.end()) {
        return std::nullopt;
    }
    fs::path rest;
    std::for_each(next, path.end(), [&](const fs::path& part) { rest /= part; });
    return rest;
}

struct SpeltPath {
    explicit SpeltPath(const fs::path& file) : whole(fs::absolute(file).lexically_normal()) {
        std::error_code ignored;
        real = fs::weakly_canonical(whole.parent_path(), ignored) / whole.filename();
    }

    /// Empty if it lies outside.
    [[nodiscard]] fs::path within(const PluginFile& plugin) const {
        const fs::path path = plugin.files.inside(whole);
        return path.empty() && real != whole && real.is_absolute() ? plugin.files.inside(real)
                                                                   : path;
    }

    fs::path whole;
    fs::path real;
};

std::optional<PlaceInMod> placeOfPath(const PluginFile& plugin, const fs::path& within) {
    if (within.empty() || !plugin.files.hasFiles()) {
        return std::nullopt;
    }
    if (isLoneLevelMod(plugin)) {
        return within == plugin.path.filename() ? std::optional{PlaceInMod{}} : std::nullopt;
    }
    const fs::path folder = within.parent_path();
    if (const std::optional<fs::path> rest = restAfter(folder, "replace/levels")) {
        return PlaceInMod{true, *rest};
    }
    const std::optional<fs::path> rest = restAfter(folder, plugin.contents.levelFolder);
    return rest ? std::optional{PlaceInMod{false, *rest}} : std::nullopt;
}

} // namespace

bool isLoneLevelMod(const PluginFile& plugin) {
    return !plugin.hasLibrary && !plugin.files.isArchive() && plugin.contents.levelFolder.empty() &&
           std::ranges::count(plugin.contents.levelFiles, plugin.path.filename().string()) > 0;
}

std::optional<PlaceInMod> placeIn(const PluginFile& plugin, const fs::path& file) {
    return placeOfPath(plugin, SpeltPath{file}.within(plugin));
}

PluginPtr ownerAmong(const std::vector<PluginPtr>& plugins, const fs::path& file) {
    const SpeltPath path{file};
    PluginPtr owner;
    std::ptrdiff_t nearest = 0;
    for (const PluginPtr& plugin : plugins) {
        const fs::path within = path.within(*plugin);
        const std::ptrdiff_t depth = std::distance(within.begin(), within.end());
        if ((!owner || depth < nearest) && placeOfPath(*plugin, within)) {
            owner = plugin;
            nearest = depth;
        }
    }
    return owner;
}

PluginPtr ownerOfFolder(const std::vector<PluginPtr>& plugins, const fs::path& folder) {
    const auto lone = std::ranges::find_if(plugins, [&](const PluginPtr& plugin) {
        std::error_code ignored;
        return isLoneLevelMod(*plugin) && fs::equivalent(plugin->folder(), folder, ignored);
    });
    return lone != plugins.end() ? *lone : ownerAmong(plugins, folder / "level");
}

const fs::path& levelHomeOf(const PluginFile& plugin) {
    return isLoneLevelMod(plugin) ? plugin.path : plugin.folder();
}

bool isShippedLocation(const std::string& location) {
    return !location.empty() && location.find_first_of("/\\") == std::string::npos;
}

std::string originalOf(const std::string& location) {
    const std::vector<std::string_view> parts = split(location, '/');
    const bool isReplacement =
        parts.size() == 3 && isIdentifier(parts[0]) &&
        location.compare(parts[0].size() + 1, replacementPrefix.size(), replacementPrefix) == 0;
    return isReplacement ? std::string{parts[2]} : location;
}

} // namespace graft::host
