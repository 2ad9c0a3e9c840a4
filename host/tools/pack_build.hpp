// The builds of `graft pack`. They are in a new folder each time, so that nothing stale and no
// setting made for debugging is shared.
#pragma once

#include "os/system.hpp"
#include "os/temporary_folder.hpp"
#include "os/tool.hpp"
#include "tools/authoring/plain_path.hpp"
#include "tools/authoring/sdk_place.hpp"
#include "tools/private_paths.hpp"

namespace graft::host {

class PackBuild {
public:
    PackBuild(const fs::path& project, const Folders& folders);

    /// Builds and installs. For Windows on Linux, it needs MinGW-w64.
    [[nodiscard]] ToolResult run(System system) const;

    /// A place for a file that lasts as long as this does.
    [[nodiscard]] fs::path operator/(const fs::path& name) const { return work.get() / name; }
    [[nodiscard]] fs::path built(System system) const;
    /// It has a folder for each plugin.
    [[nodiscard]] fs::path installed(System system) const;
    [[nodiscard]] const PrivatePaths& privatePaths() const { return hidden; }

private:
    [[nodiscard]] std::vector<std::string> configureCommand(System system) const;

    TemporaryFolder temporary;
    SdkPlace sdk;
    PlainPath work;
    PlainPath source;
    PlainPath prefix;
    PrivatePaths hidden;
};

} // namespace graft::host
