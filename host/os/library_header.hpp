// Looks into a shared library without loading it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// The contents of a section. Throws an Error, in a modder's words, if the bytes are not a whole
/// library for this machine, its system and its glibc. Empty if there is no such section.
[[nodiscard]] std::string_view librarySection(std::string_view library, std::string_view name);

struct LibraryNeeds {
    std::string glibc;                  ///< the oldest that will do, such as 2.34; empty for any
    std::vector<std::string> libraries; ///< by the names that it links to
};

/// For a library that `librarySection` accepts.
[[nodiscard]] LibraryNeeds needsOf(std::string_view library);

[[nodiscard]] bool isPartOfGlibc(std::string_view library);

} // namespace graft::host
