// What outlasts a level: the flags of save scope.
#pragma once

#include <string>
#include <vector>

namespace graft::host {

struct SavedFlag {
    std::string name;
    double value = 0;
    friend bool operator==(const SavedFlag&, const SavedFlag&) = default;
};

using Progress = std::vector<SavedFlag>;

} // namespace graft::host
