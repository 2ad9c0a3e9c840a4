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
    std::string source{}; ///< `file:line:column`, if a mod.toml names it
};

/// A plugin that this one never loads together with.
struct Incompatibility {
    std::string name;
    std::string belowVersion; ///< empty for every version
};

struct Manifest {
    static constexpr std::size_t mostTags = 32;

    std::string name;
    std::string version = "0.0.0";
    std::string author;
    std::string description;
    std::vector<Dependency> dependencies;
    std::string title{}; ///< for players; empty if the name must do
    std::string icon{};  ///< an image, as a path from the plugin's folder
    std::string homepage{};
    std::vector<std::string> tags{};
    std::vector<Incompatibility> incompatibilities{};
};

/// Fills in what the text gives, as far as it can, before it throws an Error.
void parseManifest(std::string_view text, Manifest& manifest);

/// From `name` or `name>=1.2`. Throws an Error for a bad version.
[[nodiscard]] Dependency parseDependency(std::string_view text, bool isOptional);
/// From `name` or `name<2.0`. Throws an Error for a bad version.
[[nodiscard]] Incompatibility parseIncompatibility(std::string_view text);

/// Whether it is an `http` or `https` address, and so safe to give to a browser.
[[nodiscard]] bool isWebAddress(std::string_view text);

/// Parts that are left out are 0. Throws an Error unless it is like `1.2.3`.
[[nodiscard]] std::array<std::uint32_t, 3> versionNumbers(std::string_view version);

} // namespace graft::host
