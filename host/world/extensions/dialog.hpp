// The extension "graft.dialog".
#pragma once

#include <graft/ext/dialog.h>

namespace graft::host {

extern const graft_dialog dialogCalls;

} // namespace graft::host
