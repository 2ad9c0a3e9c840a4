// The files that --dump, --screenshot and --record name, and the picture of `graft render`.
#pragma once

#include "cli/arguments.hpp"
#include "os/standard_output.hpp"
#include "tools/output_file.hpp"

#include <map>

namespace graft::host {

/// Each function throws an Error, as those of an OutputFile do.
class Outputs {
public:
    Outputs(const Arguments& arguments, const Folders& folders);

    void check();
    /// Those that can be written are, even if another cannot. The name `-` is standard output.
    void write(const std::map<std::string, std::string>& bytesByName, const StandardOutput& output);

private:
    std::map<std::string, OutputFile> files;
};

} // namespace graft::host
