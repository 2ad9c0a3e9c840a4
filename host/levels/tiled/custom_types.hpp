// The classes and enums that a Tiled project or an object types file declares.
#pragma once

#include "levels/tiled/element.hpp"

#include <map>
#include <set>

namespace graft::host::tiled {

struct CustomType {
    std::string name;
    /// What may have it: `property`, `map`, `layer`, `object`, `tile` or `tileset`.
    std::set<std::string> uses;
    std::map<std::string, Element> members{}; ///< of a class, each as a property
    std::vector<std::string> choices{};       ///< of an enum, unless it holds flags
};

struct ProjectFile {
    std::vector<CustomType> types;
    std::vector<fs::path> folders;
    fs::path objectTypes; ///< empty if it names none
};

// Each throws an Error with the line.
[[nodiscard]] ProjectFile parseProjectFile(std::string_view bytes, const fs::path& path);
/// Where Tiled 1.8 keeps the classes of objects and tiles, in XML or JSON.
[[nodiscard]] std::vector<CustomType> parseObjectTypes(std::string_view bytes,
                                                       const fs::path& path);

} // namespace graft::host::tiled
