// Keeps standard output for a command's result.
#pragma once

#include "os/system_handle.hpp"

#include <string_view>

namespace graft::host {

/// Once it is made, whatever else is printed there, as by a plugin in this process, goes to
/// standard error.
class StandardOutput {
public:
    StandardOutput();

    /// Throws an Error.
    void write(std::string_view bytes) const;

private:
    SystemHandle original;
};

} // namespace graft::host
