// The audio device. It is in a module: see sdl/sdl_module.hpp.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

namespace graft::host {

/// Plays through the system's default device, for as long as it lives. The thread that opened it
/// must close it.
class Speaker {
public:
    /// 23 ms. PulseAudio buffers no more than one of these, so a shorter one would run dry.
    static constexpr std::size_t framesPerFill = 1024;

    /// Writes that many stereo frames at `audioRate`. It is called on the device's own thread.
    using Fill = std::function<void(std::span<std::int16_t>)>;

    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;

    /// The device has gone with no other to take its place, and this will never play again.
    [[nodiscard]] virtual bool isLost() const = 0;
};

} // namespace graft::host
