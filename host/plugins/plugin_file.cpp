#include "plugins/plugin_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "platform/elf.hpp"
#include "platform/process/memory_file.hpp"
#include "plugins/archive.hpp"

#include <graft/abi.h>

namespace graft::host {

PluginPtr readPlugin(const fs::path& path, bool isShipped) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = path;
    plugin->library = path;
    plugin->isShipped = isShipped;
    plugin->manifest.name = printable(path.stem().string());
    try {
        if (isForeignLibrary(path)) {
            throw Error{"it is built for Windows or macOS, not for Linux"};
        }
        if (isArchive(path)) {
            const std::string archive = readFile(path, PluginFile::largest);
            plugin->unpacked = std::make_unique<TemporaryFolder>();
            plugin->library = unpackPlugin(archive, *plugin->unpacked / "files");
        }
        const std::string bytes = readFile(plugin->library, PluginFile::largest);
        plugin->hash = contentHash(bytes);
        parseManifest(librarySection(bytes, GRAFT_MANIFEST_SECTION), plugin->manifest);
        plugin->copy = sealedCopy(plugin->manifest.name, bytes);
    } catch (const Error& error) {
        plugin->problem = error.what();
    } catch (const fs::filesystem_error& error) {
        plugin->problem = "it cannot be unpacked to a temporary folder: " + error.code().message();
    }
    return plugin;
}

} // namespace graft::host
