// The less-privileged AppContainer in which confined processes run. It has no capabilities, so it
// can open only what was shared with it by name, and the system's own libraries.
#pragma once

#include "os/win32/process/child.hpp"

namespace graft::host {

class AppContainer {
public:
    /// Null on a system that has none, such as Wine.
    [[nodiscard]] static AppContainer* get();

    /// Lets processes in it read and run the file. A failure shows when they try to.
    void share(const fs::path& file) const;

    /// Those that start a process in it.
    [[nodiscard]] std::vector<ProcessAttribute> attributes();

private:
    AppContainer();

    SECURITY_CAPABILITIES identity{};
    DWORD packagePolicy = PROCESS_CREATION_ALL_APPLICATION_PACKAGES_OPT_OUT;
    DWORD childPolicy = PROCESS_CREATION_CHILD_PROCESS_RESTRICTED;
    DWORD64 mitigations = PROCESS_CREATION_MITIGATION_POLICY_WIN32K_SYSTEM_CALL_DISABLE_ALWAYS_ON;
};

} // namespace graft::host
