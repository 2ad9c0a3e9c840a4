// The names that keys, buttons and the ends of axes go by.
#pragma once

#include <string>
#include <vector>

namespace graft::host {

[[nodiscard]] std::vector<std::string> keyNames();

} // namespace graft::host
