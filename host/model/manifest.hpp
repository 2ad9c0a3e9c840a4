// What a plugin says about itself, which the game reads without running it.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct Dependency {
    std::string name;
    std::string leastVersion; ///< empty for any
    bool isOptional = false;
};

struct Manifest {
    std::string name;
    std::string version = "0.0.0";
    std::string author;
    std::string description;
    std::vector<Dependency> dependencies;
};

/// Fills in what the text gives, as far as it can, before it throws an Error.
void parseManifest(std::string_view text, Manifest& manifest);

/// Parts that are left out are 0. Throws an Error unless it is like `1.2.3`.
[[nodiscard]] std::array<std::uint32_t, 3> versionNumbers(std::string_view version);

} // namespace graft::host
