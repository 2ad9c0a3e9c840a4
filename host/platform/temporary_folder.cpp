#include "platform/temporary_folder.hpp"

#include "platform/descriptor.hpp"

#include <cstdlib>

namespace graft::host {

TemporaryFolder::TemporaryFolder() {
    std::string pattern = (fs::temp_directory_path() / "graft-XXXXXX").string();
    if (::mkdtemp(pattern.data()) == nullptr) {
        throwSystemError(pattern + ": cannot be made");
    }
    root = pattern;
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(root, ignored);
}

} // namespace graft::host
