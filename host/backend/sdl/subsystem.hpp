// Starts and stops the parts of SDL, which by itself lets only one thread do that.
#pragma once

#include <cstdint>

namespace graft::host {

class SdlSubsystem {
public:
    /// Takes an `SDL_INIT_` flag. Throws a std::runtime_error.
    explicit SdlSubsystem(std::uint32_t wanted);
    SdlSubsystem(const SdlSubsystem&) = delete;
    SdlSubsystem& operator=(const SdlSubsystem&) = delete;
    ~SdlSubsystem();

private:
    std::uint32_t flag;
};

} // namespace graft::host
