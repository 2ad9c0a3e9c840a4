// The audio device and the decoders. They are in a library of their own, `lib/graft/audio.so`,
// so that the commands which make no sound start without them.
#pragma once

#include "audio/clip.hpp"
#include "platform/folders.hpp"

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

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

struct Decoded {
    Clip clip;
    std::string problem; ///< if not empty, there is no clip
};

struct AudioModule {
    /// Null if there is no device. Nothing is printed either way.
    std::unique_ptr<Speaker> (*openSpeaker)(Speaker::Fill fill);
    /// Takes the bytes of a WAV or an OGG file.
    Decoded (*decode)(std::string_view bytes, int longestSeconds);
};

/// It stays loaded. Throws an Error.
[[nodiscard]] const AudioModule& loadAudioModule(const Folders& folders);

} // namespace graft::host
