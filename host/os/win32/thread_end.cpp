#include "os/thread_end.hpp"

#include "os/win32/api.hpp"

#include <cstdlib>
#include <vector>

namespace graft::host {
namespace {

using KeptObjects = std::vector<std::shared_ptr<void>>;

void WINAPI releaseKept(void* kept) {
    delete static_cast<KeptObjects*>(kept);
}

} // namespace

void keepUntilThreadEnds(std::shared_ptr<void> object) {
    static const DWORD slot = ::FlsAlloc(releaseKept);
    // Windows would come to the main thread's only after the C library has closed.
    [[maybe_unused]] static const int registered = std::atexit([] {
        void* kept = ::FlsGetValue(slot);
        ::FlsSetValue(slot, nullptr);
        releaseKept(kept);
    });
    if (::FlsGetValue(slot) == nullptr && ::FlsSetValue(slot, new KeptObjects) == 0) {
        throwSystemError("cannot keep anything for a thread");
    }
    static_cast<KeptObjects*>(::FlsGetValue(slot))->push_back(std::move(object));
}

} // namespace graft::host
