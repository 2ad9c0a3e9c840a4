// Tones laid out in time, and the readers of the two kinds of file that give them.
#pragma once

#include "media/audio/tone.hpp"
#include "model/clip.hpp"

#include <cstddef>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct Note {
    std::size_t tone = 0; ///< in `Score::tones`
    float pitch = 440;
    float length = 0;
    double start = 0;
    float strength = 1;
};

struct Score {
    static constexpr std::size_t largestFile = std::size_t{1} << 18U;
    static constexpr int longestEffect = 10; ///< seconds
    static constexpr int longestTune = 180;
    static constexpr std::size_t mostNotes = 50'000;
    static constexpr int mostToneSeconds = 4000; ///< of all notes added up

    std::vector<Tone> tones;
    std::vector<Note> notes;
    double loopSeconds = 0; ///< 0 for an effect, which lasts until it has died away
    double echoSeconds = 0.11;
    float volume = 1;
};

/// A `.sfx` file. Both readers throw an Error that names the line and the column.
[[nodiscard]] Score readEffect(std::string_view bytes, const std::string& fileName);

/// A `.tune` file.
[[nodiscard]] Score readTune(std::string_view bytes, const std::string& fileName);

struct Variation {
    std::string name;       ///< empty for the tune itself
    bool mustExist = false; ///< if not, the tune itself stands in for it
};

[[nodiscard]] Score readVariation(std::string_view bytes, const std::string& fileName,
                                  const Variation& variation);

/// What rings on past a loop's end is heard at its start, so it has no seam. A score that would
/// clip is turned down as a whole. Once `stop` is requested, the result is empty.
[[nodiscard]] Clip synthesise(const Score& score, const std::stop_token& stop = {});

} // namespace graft::host
