#include "os/thread_end.hpp"

#include <vector>

namespace graft::host {

void keepUntilThreadEnds(std::shared_ptr<void> object) {
    thread_local std::vector<std::shared_ptr<void>> kept;
    kept.push_back(std::move(object));
}

} // namespace graft::host
