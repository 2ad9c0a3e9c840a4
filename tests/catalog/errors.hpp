// For tests of what an Error says.
#pragma once

#include "base/error.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

[[nodiscard]] boost::test_tools::predicate_result refusesWith(std::string_view cause,
                                                              const auto& attempt) {
    std::string said = "nothing";
    try {
        static_cast<void>(attempt());
    } catch (const Error& error) {
        said = error.what();
    }
    boost::test_tools::predicate_result result{said.find(cause) != std::string::npos};
    result.message() << "it says " << said;
    return result;
}

} // namespace graft::host
