// A private folder that is removed with all that it holds.
#pragma once

#include "os/files.hpp"
#include "os/system_handle.hpp"

namespace graft::host {

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    /// Removes those of this user's whose programs were killed.
    static void removeAbandoned();

    /// Throws an Error if the system runs no code from here.
    void checkExecutable() const;

    fs::path operator/(const fs::path& name) const { return root / name; }

private:
    fs::path root;
    SystemHandle lock; ///< held for as long as this program lives
};

} // namespace graft::host
