// A private folder that is removed with all that it holds.
#pragma once

#include "platform/descriptor.hpp"
#include "platform/files.hpp"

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
    Descriptor lock; ///< held for as long as this program lives
};

} // namespace graft::host
