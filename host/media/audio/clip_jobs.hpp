// The decoding of a sound or of music: see assets/decoding.hpp.
#pragma once

#include "assets/decoding.hpp"
#include "media/audio/score.hpp"
#include "model/clip.hpp"

namespace graft::host {

/// A `.sfx` or a `.tune`.
struct ScoreJob {
    static constexpr DecoderMessage kind = DecoderMessage::score;
    using Result = Clip;

    [[nodiscard]] Clip run(const std::stop_token& stop = {}) const {
        const Score score = isTune ? readVariation(bytes, name, {variation, isOnlyChecked})
                                   : readEffect(bytes, name);
        return isOnlyChecked ? Clip{} : synthesise(score, stop);
    }

    std::string name;
    std::string bytes;
    bool isTune = false;
    bool isOnlyChecked = false;
    std::string variation{};
};

/// A WAV or an OGG file. It is for `runInDecoder`.
struct RecordingJob {
    static constexpr DecoderMessage kind = DecoderMessage::recording;
    using Result = Clip;

    [[nodiscard]] Clip run() const;

    std::string name;
    std::string bytes;
    int longestSeconds = 0;
};

} // namespace graft::host
