// The extension "graft.text".
#pragma once

#include <graft/ext/text.h>

namespace graft::host {

extern const graft_text textCalls;

} // namespace graft::host
