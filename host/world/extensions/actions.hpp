// Input actions that have a label.
#pragma once

#include <graft/ext/actions.h>

namespace graft::host {

[[nodiscard]] const graft_actions& actionsExtension();

} // namespace graft::host
