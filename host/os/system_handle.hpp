// Something that the system keeps open for this process, and closes with this object.
#pragma once

#include <utility>

namespace graft::host {

class SystemHandle {
public:
    /// The system's number for it, which fits in 32 bits on Windows too. Only code under `os` may
    /// look into it.
    using Native = int;

    explicit SystemHandle(Native owned = -1) : native(owned) {}
    SystemHandle(SystemHandle&& other) noexcept : native(std::exchange(other.native, -1)) {}
    SystemHandle& operator=(SystemHandle&& other) noexcept {
        std::swap(native, other.native);
        return *this;
    }
    ~SystemHandle();

    [[nodiscard]] Native get() const { return native; }
    [[nodiscard]] bool isOpen() const { return native >= 0; }

private:
    Native native;
};

} // namespace graft::host
