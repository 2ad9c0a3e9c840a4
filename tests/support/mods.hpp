// Copies of the plugins in tests/support/plugins.
#pragma once

#include "support/built.hpp"

namespace graft::host {

/// Gives the bytes of the plugin `name` their setting (see support/plugins/setting.hpp) and, if
/// given, another name of the same length.
inline std::string configuredMod(std::string bytes, const std::string& name,
                                 const std::string& setting, const std::string& alias) {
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

inline std::string modBytes(const std::string& name, const std::string& setting = {},
                            const std::string& alias = {},
                            const fs::path& build = GRAFT_BUILD_DIR) {
    return configuredMod(
        readFile(build / "tests/support/plugins" / libraryFile(name), 64 * mebibyte), name, setting,
        alias);
}

} // namespace graft::host
