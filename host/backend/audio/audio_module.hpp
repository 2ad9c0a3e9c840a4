// The audio device. It is a module: see os/module.hpp.
#pragma once

#include "model/clip.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>

namespace graft::host {

/// Plays for as long as it lives.
class Speaker {
public:
    /// SFML 2 queues three of these, and OpenAL takes 1024 frames at a time; fewer would run dry.
    static constexpr std::size_t framesPerFill = 768;

    /// Writes that many stereo frames at `audioRate`. It is called on a thread with no open files.
    using Fill = std::function<void(std::span<std::int16_t>)>;

    Speaker() = default;
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    virtual ~Speaker() = default;
};

struct AudioModule {
    static constexpr const char* library = "audio";
    static constexpr const char* symbol = "graftAudioModule";

    /// Null if there is no device. Nothing is printed either way.
    std::unique_ptr<Speaker> (*openSpeaker)(Speaker::Fill fill);
};

} // namespace graft::host
