// The tables of calls that plugins ask for by name. Each has a C header in sdk/include/graft/ext.
#pragma once

#include <string_view>

namespace graft::host {

/// Null if there is none with that name.
[[nodiscard]] const void* findExtension(std::string_view name);

} // namespace graft::host
