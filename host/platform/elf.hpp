// Looks into a shared library without loading it.
#pragma once

#include <string_view>

namespace graft::host {

/// The contents of a section. Throws an Error, in a modder's words, if the bytes are not a whole
/// library for this machine. Empty if there is no such section.
[[nodiscard]] std::string_view librarySection(std::string_view library, std::string_view name);

} // namespace graft::host
