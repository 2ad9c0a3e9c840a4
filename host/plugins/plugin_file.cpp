#include "plugins/plugin_file.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "platform/elf.hpp"
#include "platform/process/memory_file.hpp"

#include <graft/abi.h>

namespace graft::host {

PluginPtr readPlugin(const fs::path& path, bool isShipped) {
    auto plugin = std::make_shared<PluginFile>();
    plugin->path = path;
    plugin->isShipped = isShipped;
    plugin->manifest.name = printable(path.stem().string());
    try {
        const std::string bytes = readFile(path, PluginFile::largest);
        plugin->hash = contentHash(bytes);
        parseManifest(librarySection(bytes, GRAFT_MANIFEST_SECTION), plugin->manifest);
        plugin->copy = sealedCopy(plugin->manifest.name, bytes);
    } catch (const Error& error) {
        plugin->problem = error.what();
    }
    return plugin;
}

} // namespace graft::host
