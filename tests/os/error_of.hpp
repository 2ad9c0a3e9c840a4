#pragma once

#include "base/error.hpp"

#include <string>

namespace graft::host {

/// The message of the Error that `code` throws; empty if it throws none.
std::string errorThrownBy(const auto& code) {
    try {
        static_cast<void>(code());
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace graft::host
