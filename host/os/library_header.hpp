// Looks into a shared library without loading it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// The contents of a section. Throws an Error, in a modder's words, if the bytes are not a whole
/// library for this machine and its system. Empty if there is no such section.
[[nodiscard]] std::string_view librarySection(std::string_view library, std::string_view name);

struct LibraryNeeds {
    std::string system; ///< the oldest that will do, such as "glibc 2.34"; empty for any
    std::vector<std::string> libraries; ///< by the names that it links to
};

/// For a library that `librarySection` accepts.
[[nodiscard]] LibraryNeeds needsOf(std::string_view library);

/// Whether every installation of the system has it.
[[nodiscard]] bool isPartOfSystem(std::string_view library);

} // namespace graft::host
