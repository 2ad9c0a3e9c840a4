// CMake, Ninja and Make misread a path that holds a character such as `"`, `;`, `$` or `#`.
#pragma once

#include "os/files.hpp"

#include <string>
#include <string_view>

namespace graft::host {

/// `alsoBad` has further characters to avoid.
[[nodiscard]] bool isPlainPath(const std::string& path, std::string_view alsoBad = {});

/// A folder under a name that the build tools can take.
class PlainPath {
public:
    /// If its own name will not do, this makes a link in `links`, with the same name each time.
    /// Throws an Error if it cannot, as on Windows.
    PlainPath(const fs::path& folder, const fs::path& links, std::string_view alsoBad = {});

    [[nodiscard]] const fs::path& get() const { return plain; }
    [[nodiscard]] bool isLinked() const { return !link.empty(); }
    /// A tool's output, with the folder under its own name.
    [[nodiscard]] std::string withRealNames(std::string output) const;

private:
    fs::path plain;
    fs::path link;
    fs::path target;
};

} // namespace graft::host
