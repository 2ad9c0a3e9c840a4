// The reader of maps made in the Tiled editor, in XML or JSON.
#pragma once

#include "model/level.hpp"
#include "os/files.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// Of a map, a tileset, a template or an image.
inline constexpr std::size_t largestMapFile = 256 * mebibyte;

struct ImageSource {
    fs::path path;        ///< of the file that holds it, if it is embedded
    std::string embedded; ///< its bytes, unless it is a file
    std::optional<graft_color> transparent;
};

struct MapImage {
    std::uint32_t number = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

/// The files that a map refers to. Each failure is an Error that starts with the file's path.
class MapFiles {
public:
    virtual ~MapFiles() = default;

    /// The path under which the file can be read, which may differ in letter case.
    virtual fs::path find(const fs::path& path) = 0;
    /// A tileset or a template that has been found.
    virtual std::string read(const fs::path& path) = 0;
    /// With `isTinted`, as it must be for a tint to look as it does in Tiled.
    virtual MapImage load(const ImageSource& image, bool isTinted) = 0;

    /// The Tiled projects in the nearest folder that has any, from that of `file` upward.
    virtual std::vector<fs::path> projectsAbove(const fs::path& file) = 0;
    /// A project or a file that goes with one; nothing if there is no such file. Unlike what
    /// `read` gives, it is no part of the level's hash, since most of it does not shape play.
    virtual std::optional<std::string> readProjectFile(const fs::path& path) = 0;
    /// Adds to the level's hash the part of a project that the map uses.
    virtual void noteDefaults(std::string_view digest) = 0;
};

/// Throws an Error that starts with `file:line`.
[[nodiscard]] Level parseTiledMap(std::string_view bytes, const fs::path& path, MapFiles& files);

} // namespace graft::host
