// A folder for one test, removed afterwards.
#pragma once

#include "platform/files.hpp"

#include <cstdlib>
#include <stdexcept>

namespace graft::host {

class Scratch {
public:
    Scratch() {
        std::string pattern = (fs::temp_directory_path() / "graft-test-XXXXXX").string();
        if (::mkdtemp(pattern.data()) == nullptr) {
            throw std::runtime_error{"cannot make " + pattern};
        }
        root = pattern;
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        std::error_code ignored;
        fs::remove_all(root, ignored);
    }

    fs::path operator/(const fs::path& name) const { return root / name; }

    // NOLINTNEXTLINE(modernize-use-nodiscard)
    fs::path write(const fs::path& name, std::string_view bytes) const {
        fs::create_directories((root / name).parent_path());
        writeFile(root / name, bytes);
        return root / name;
    }

private:
    fs::path root;
};

} // namespace graft::host
