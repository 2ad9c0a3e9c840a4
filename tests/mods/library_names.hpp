// These tests name libraries as Linux does, and on Windows the two systems change places.
#pragma once

#include "os/library.hpp"

#include <string>

namespace graft::host {

/// In the result, each ".so" is this system's ending, and each ".dll" the other system's.
inline std::string withOwnEndings(std::string_view text) {
    const std::string own = libraryExtension();
    std::string result;
    while (!text.empty()) {
        if (text.starts_with(".so")) {
            result += own;
            text.remove_prefix(3);
        } else if (text.starts_with(".dll")) {
            result += own == ".so" ? ".dll" : ".so";
            text.remove_prefix(4);
        } else {
            result += text.front();
            text.remove_prefix(1);
        }
    }
    return result;
}

inline std::string operator""_here(const char* text, std::size_t length) {
    return withOwnEndings({text, length});
}

} // namespace graft::host
