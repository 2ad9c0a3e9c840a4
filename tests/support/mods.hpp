// Copies of the plugins in tests/support/plugins.
#pragma once

#include "os/files.hpp"

namespace graft::host {

/// The library's bytes, with its setting (see support/plugins/setting.hpp) and, if given, another
/// name of the same length.
inline std::string modBytes(const std::string& name, const std::string& setting = {},
                            const std::string& alias = {},
                            const fs::path& build = GRAFT_BUILD_DIR) {
    std::string bytes = readFile(build / "tests/support/plugins" / (name + ".so"), 64 * mebibyte);
    const auto overwrite = [&](const std::string& old, const std::string& text) {
        bytes.replace(bytes.find(old), text.size(), text);
    };
    if (!setting.empty()) {
        overwrite("<the test's setting>", setting + '\0');
    }
    if (!alias.empty()) {
        overwrite("name=" + name + "\n", "name=" + alias + "\n");
    }
    return bytes;
}

} // namespace graft::host
