// The error for anything that a user can put right.
#pragma once

#include <stdexcept>

namespace graft::host {

/// Its message is shown as it is, so it names the file, the place and the cause:
/// `level.toml:4:7: ...`.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace graft::host
