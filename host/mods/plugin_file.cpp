#include "mods/plugin_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "mods/archive.hpp"
#include "mods/file_kinds.hpp"

#include <graft/abi.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

// Gives the library's bytes.
std::string openFiles(PluginFile& plugin) {
    const Origin origin = plugin.isShipped ? Origin::game : Origin::mod;
    std::string bytes = readFile(plugin.path, PluginFile::largest);
    if (!isArchive(plugin.path)) {
        const fs::path folder = plugin.path.parent_path();
        plugin.files = ownsFiles(plugin.path, plugin.foundIn) ? AssetFolder{folder, origin}
                                                              : AssetFolder{folder};
        return bytes;
    }
    const std::uint64_t hash = contentHash(bytes);
    UnpackedPlugin unpacked = runInDecoder(origin, ArchiveJob{"the archive", std::move(bytes)});
    AssetFolder::Members members;
    for (ArchiveMember& member : unpacked.files) {
        members[pathOf(member.path)] = std::move(member.bytes);
    }
    plugin.files = {plugin.path, origin, std::move(members), hash};
    return std::move(unpacked.library);
}

} // namespace

bool ownsFiles(const fs::path& path, const fs::path& foundIn) {
    // A lone library cannot bring any of these with it.
    constexpr std::array signsOfOnePlugin{"CMakeCache.txt", "levels", "mod.toml"};
    return isArchive(path) || foundIn.empty() || foundIn / "" != path.parent_path() / "" ||
           std::ranges::any_of(signsOfOnePlugin, [&](const char* sign) {
               std::error_code ignored;
               return fs::exists(foundIn / sign, ignored);
           });
}

PluginPtr readPlugin(const fs::path& path, bool isShipped, const fs::path& foundIn) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = path;
    plugin->foundIn = foundIn;
    plugin->isShipped = isShipped;
    plugin->manifest.name = printable(path.stem().string());
    try {
        if (isForeignLibrary(path)) {
            throw Error{foreignModReason()};
        }
        const std::string bytes = openFiles(*plugin);
        plugin->hash = contentHash(bytes);
        parseManifest(librarySection(bytes, GRAFT_MANIFEST_SECTION), plugin->manifest);
        plugin->needs = needsOf(bytes);
        plugin->copy = {plugin->manifest.name, bytes};
    } catch (const Error& error) {
        plugin->problem = error.what();
    }
    return plugin;
}

PluginPtr findPlugin(const std::vector<PluginPtr>& plugins, const std::string& name) {
    const auto found = std::ranges::find_if(
        plugins, [&](const PluginPtr& plugin) { return plugin->manifest.name == name; });
    return found != plugins.end() ? *found : nullptr;
}

} // namespace graft::host
