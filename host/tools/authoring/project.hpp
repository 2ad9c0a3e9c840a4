// A plugin's CMake project, as `graft dev` builds it.
#pragma once

#include "os/tool.hpp"
#include "tools/authoring/plain_path.hpp"
#include "tools/authoring/sdk_place.hpp"

namespace graft::host {

class Project {
public:
    enum class Kind { optimised, debug };

    /// Throws an Error if the folder has no project.
    Project(fs::path folder, Kind buildKind, const SdkPlace& sdk);

    [[nodiscard]] const fs::path& sourceFolder() const { return source; }
    /// Where its plugins are built. It exists, even if they do not yet.
    [[nodiscard]] const fs::path& buildFolder() const { return built; }

    /// A file, or the name of one in `levels`; any other name is given back. With no name, the
    /// level that is named after the folder, or else the first. Throws an Error if there is none.
    [[nodiscard]] std::string level(const std::string& name) const;

    [[nodiscard]] ToolResult build(const std::stop_token& stop);

    /// Makes the next build compile again what has been compiled since then.
    void distrustSince(fs::file_time_type time) const;

private:
    [[nodiscard]] ToolResult run(const std::vector<std::string>& command,
                                 const std::stop_token& stop) const;
    [[nodiscard]] std::string plainBuildFolder() const;
    [[nodiscard]] std::vector<std::string> configureCommand() const;

    fs::path source;
    fs::path built;
    PlainPath plainSource;
    PlainPath package;
    Kind kind;
    bool isConfigured = false;
};

/// Tells `noteInput` of the assets and levels that the build in this folder has copied.
void noteAssetsOf(const fs::path& buildFolder);

} // namespace graft::host
