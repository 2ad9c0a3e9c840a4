// The extension "graft.sheets".
#pragma once

#include <graft/ext/sheets.h>

namespace graft::host {

extern const graft_sheets sheetCalls;

} // namespace graft::host
