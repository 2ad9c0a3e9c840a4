#include "media/audio/notation.hpp"
#include "media/audio/score.hpp"

#include <fmt/format.h>

namespace graft::host {

Score readEffect(std::string_view bytes, const std::string& fileName) {
    constexpr std::size_t mostTones = 256;
    constexpr float usualLength = 0.1F;
    const Notation notation{bytes, fileName};
    Score score;
    for (const Notation::Words& line : notation.lines()) {
        if (line[0] == "volume") {
            score.volume = notation.setting(line, 0, 4);
            continue;
        }
        for (const Tone& tone : notation.tones(line)) {
            if (tone.at + tone.secondsFor(usualLength) > Score::longestEffect) {
                notation.fail(line[0], fmt::format("an effect may last at most {} seconds",
                                                   Score::longestEffect));
            }
            if (score.tones.size() == mostTones) {
                notation.fail(line[0],
                              fmt::format("an effect may have at most {} tones", mostTones));
            }
            score.notes.push_back({.tone = score.tones.size(), .length = usualLength});
            score.tones.push_back(tone);
        }
    }
    if (score.notes.empty()) {
        notation.failAtEnd("an effect needs a tone, such as: sine pitch=A4 length=0.1");
    }
    return score;
}

} // namespace graft::host
