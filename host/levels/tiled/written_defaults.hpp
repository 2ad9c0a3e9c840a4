// The defaults that `graft tiled` copied from plugins into a project. The designer did not choose
// one that is still as it was written, so the game leaves it to the plugin.
#pragma once

#include "os/files.hpp"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace graft::host::tiled {

// From the project's folder.
inline constexpr const char* usualProjectFile = "graft.tiled-project";
inline constexpr const char* writtenFile = "graft/written.json";
inline constexpr const char* objectTypesFile = "graft/objecttypes.json";

inline constexpr const char* levelClassName = "GraftLevel";
/// Ends the name of a member that is only a note.
inline constexpr std::string_view helpMark = "(help)";

/// Each value as text, by class and member.
using WrittenDefaults = std::map<std::string, std::map<std::string, std::string>>;
/// Gives nothing if there is no such file.
using OptionalReader = std::function<std::optional<std::string>(const fs::path&)>;

/// Throws an Error with the file and line.
[[nodiscard]] WrittenDefaults readWrittenDefaults(const fs::path& project,
                                                  const OptionalReader& read);

[[nodiscard]] bool isAsWritten(const WrittenDefaults& written, const std::string& className,
                               const std::string& member, std::string_view value);

} // namespace graft::host::tiled
