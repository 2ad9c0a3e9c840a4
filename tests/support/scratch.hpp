// A folder for one test, removed afterwards.
#pragma once

#include "os/temporary_folder.hpp"

namespace graft::host {

class Scratch : public TemporaryFolder {
public:
    // NOLINTNEXTLINE(modernize-use-nodiscard)
    fs::path write(const fs::path& name, std::string_view bytes) const {
        fs::path path = *this / name;
        fs::create_directories(path.parent_path());
        writeFile(path, bytes);
        return path;
    }
};

} // namespace graft::host
