// A plugin's own data files.
#pragma once

#include <graft/detail/host.hpp>
#include <graft/ext/files.h>

#include <cstdint>
#include <string_view>

namespace graft {

namespace detail {

inline std::string_view readFile(const char* path, std::uint32_t flags) {
    std::uint32_t length = 0;
    const char* bytes = extension<graft_files>(GRAFT_EXT_FILES).read(path, flags, &length);
    return {bytes, length};
}

} // namespace detail

/// A file in the plugin's folder, exactly as it is. Read it first in `GRAFT_PLUGIN` or `describe`;
/// any later call gives the same bytes, which last for as long as the plugin is loaded.
inline std::string_view readBytes(const char* path) {
    return detail::readFile(path, 0);
}

/// Likewise, but as UTF-8 with `\n` at the ends of lines, however the file was saved.
inline std::string_view readText(const char* path) {
    return detail::readFile(path, GRAFT_FILE_TEXT);
}

} // namespace graft
