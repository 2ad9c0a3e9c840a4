// In place of a `thread_local` that has a destructor, which MinGW runs on memory that it has freed.
#pragma once

#include <memory>

namespace graft::host {

/// The calling thread lets go of it when it ends.
void keepUntilThreadEnds(std::shared_ptr<void> object);

} // namespace graft::host
