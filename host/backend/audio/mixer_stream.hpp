// The mix as an SFML stream. SFML 2 plays it through OpenAL and SFML 3 through miniaudio, so each
// has its own `start`.
#pragma once

#include "backend/audio/audio_module.hpp"

#include <SFML/Audio/SoundStream.hpp>

#include <array>
#include <utility>

namespace graft::host {

class MixerStream final : public sf::SoundStream {
public:
    explicit MixerStream(Speaker::Fill filler) : fill(std::move(filler)) {}
    MixerStream(const MixerStream&) = delete;
    MixerStream& operator=(const MixerStream&) = delete;
    ~MixerStream() override { sf::SoundStream::stop(); }

    /// False if there is no device: SFML would go on without one, and not tell.
    [[nodiscard]] bool start();

private:
    bool onGetData(Chunk& chunk) override {
        fill(samples);
        chunk = {samples.data(), samples.size()};
        return true;
    }

    void onSeek(sf::Time) override {}

    Speaker::Fill fill;
    std::array<std::int16_t, 2 * Speaker::framesPerFill> samples{};
};

} // namespace graft::host
