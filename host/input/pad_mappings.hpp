// The player's `gamecontrollerdb.txt`, in which each line gives SDL the layout of one gamepad.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// The lines for `platform`, as SDL names it, and those that name none. A line that is no mapping
/// is left out with a warning, since SDL would take it and leave the pad with no buttons.
/// Throws an Error if the bytes are not text.
[[nodiscard]] std::vector<std::string> parsePadMappings(std::string_view bytes,
                                                        const std::string& fileName,
                                                        std::string_view platform,
                                                        std::vector<std::string>& warnings);

} // namespace graft::host
