// The main function of a world process.
#pragma once

namespace graft::host {

/// Answers the shell until it hangs up or ends this process.
[[noreturn]] void serveShell(int shellProcess);

} // namespace graft::host
