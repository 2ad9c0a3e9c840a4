// A private folder that is removed with all that it holds.
#pragma once

#include "platform/files.hpp"

namespace graft::host {

class TemporaryFolder {
public:
    TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder();

    fs::path operator/(const fs::path& name) const { return root / name; }

private:
    fs::path root;
};

} // namespace graft::host
