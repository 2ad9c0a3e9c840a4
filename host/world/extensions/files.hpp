// The extension "graft.files".
#pragma once

#include <graft/ext/files.h>

namespace graft::host {

extern const graft_files fileCalls;

} // namespace graft::host
