#include "media/audio/notation.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <boost/algorithm/string/join.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>
#include <utility>

namespace graft::host {
namespace {

struct ToneNumber {
    std::string_view key;
    float Tone::*member;
    float least;
    float most;
};

constexpr std::array toneNumbers{ToneNumber{"resonance", &Tone::resonance, 0, 1},
                                 ToneNumber{"glide", &Tone::glide, 0.001F, 10},
                                 ToneNumber{"at", &Tone::at, 0, 10},
                                 ToneNumber{"length", &Tone::length, 0.001F, 10},
                                 ToneNumber{"attack", &Tone::attack, 0.001F, 10},
                                 ToneNumber{"decay", &Tone::decay, 0.005F, 20},
                                 ToneNumber{"sustain", &Tone::sustain, 0, 1},
                                 ToneNumber{"release", &Tone::release, 0.005F, 5},
                                 ToneNumber{"vibrato", &Tone::vibrato, 0, 24},
                                 ToneNumber{"tremolo", &Tone::tremolo, 0, 1},
                                 ToneNumber{"rate", &Tone::rate, 0.1F, 100},
                                 ToneNumber{"volume", &Tone::volume, 0, 4},
                                 ToneNumber{"pan", &Tone::pan, -1, 1},
                                 ToneNumber{"echo", &Tone::echo, 0, 1},
                                 ToneNumber{"room", &Tone::room, 0, 1}};

struct ToneSweep {
    std::string_view key;
    Sweep Tone::*member;
};

constexpr std::array toneSweeps{ToneSweep{"pitch", &Tone::pitch}, ToneSweep{"shift", &Tone::shift},
                                ToneSweep{"lowpass", &Tone::lowpass},
                                ToneSweep{"highpass", &Tone::highpass}};

std::vector<std::string> toneKeys() {
    std::vector<std::string> keys{"every"};
    for (const ToneNumber& number : toneNumbers) {
        keys.emplace_back(number.key);
    }
    for (const ToneSweep& sweep : toneSweeps) {
        keys.emplace_back(sweep.key);
    }
    return keys;
}

} // namespace

std::optional<float> pitchOfNote(std::string_view name) {
    constexpr std::string_view letters = "C D EF G A B";
    if (name.size() < 2 || name.size() > 3 || name.back() < '0' || name.back() > '8') {
        return std::nullopt;
    }
    const std::size_t letter = letters.find(name[0]);
    const std::size_t sign = name.size() == 3 ? std::string_view{"b #"}.find(name[1]) : 1;
    if (letter == std::string_view::npos || sign == std::string_view::npos) {
        return std::nullopt;
    }
    const int aboveA4 = static_cast<int>(letter + sign) - 10 + 12 * (name.back() - '4');
    return 440 * std::exp2(static_cast<float>(aboveA4) / 12);
}

Notation::Notation(std::string_view bytes, std::string name)
    : fileName(std::move(name)), text(decodeText(bytes, fileName)) {
    for (std::string_view rest = text; !rest.empty();) {
        std::string_view line = takeLine(rest);
        Words words;
        for (auto word = takeWord(line); !word.empty() && word[0] != '#'; word = takeWord(line)) {
            words.push_back(word);
        }
        if (!words.empty()) {
            wordsByLine.push_back(std::move(words));
        }
    }
}

void Notation::fail(std::string_view word, const std::string& cause) const {
    const auto offset = static_cast<std::size_t>(word.data() - text.data());
    throw Error{fmt::format("{}: {}", placeOf(fileName, text, offset), printable(cause, 400))};
}

void Notation::failAtEnd(const std::string& cause) const {
    fail(std::string_view{text}.substr(text.size()), cause);
}

float Notation::number(std::string_view word, std::string_view what, float least,
                       float most) const {
    const std::optional<float> value = toNumber<float>(word.substr(word.starts_with('+') ? 1 : 0));
    if (!value || std::isnan(*value) || *value < least || *value > most) {
        fail(word, fmt::format("{} must be a number from {} to {}, not '{}'", what, least, most,
                               printable(word, 40)));
    }
    return *value;
}

float Notation::setting(const Words& line, float least, float most) const {
    if (line.size() != 2) {
        fail(line[0], fmt::format("'{}' takes one number", line[0]));
    }
    return number(line[1], line[0], least, most);
}

float Notation::pitch(std::string_view word) const {
    const std::optional<float> note = pitchOfNote(word);
    return note ? *note : number(word, "a frequency that is not a note such as F#4", 10, 18000);
}

Sweep Notation::sweep(std::string_view key, std::string_view value) const {
    const auto read = [&](std::string_view word) {
        return key == "shift" ? number(word, key, -60, 60) : pitch(word);
    };
    const std::size_t arrow = value.find('>');
    const float from = read(value.substr(0, arrow));
    return {from, arrow == std::string_view::npos ? from : read(value.substr(arrow + 1))};
}

void Notation::set(Tone& tone, std::string_view key, std::string_view value) const {
    if (const auto* plain = std::ranges::find(toneNumbers, key, &ToneNumber::key);
        plain != toneNumbers.end()) {
        tone.*plain->member = number(value, key, plain->least, plain->most);
    } else if (const auto* swept = std::ranges::find(toneSweeps, key, &ToneSweep::key);
               swept != toneSweeps.end()) {
        tone.*swept->member = sweep(key, value);
    } else {
        fail(key, fmt::format("a tone has no setting '{}'{}", printable(key, 40),
                              suggestion(key, toneKeys())));
    }
}

Notation::Tones Notation::tones(const Words& line) const {
    // In the order of `Wave`.
    const std::vector<std::string> waves{"sine", "triangle", "square", "pulse", "saw", "noise"};
    const auto wave = std::ranges::find(waves, line[0]);
    if (wave == waves.end()) {
        fail(line[0], fmt::format("'{}' is not a wave ({}){}", printable(line[0], 40),
                                  boost::algorithm::join(waves, ", "), suggestion(line[0], waves)));
    }
    Tone tone;
    tone.wave = static_cast<Wave>(wave - waves.begin());
    Words pitches;
    float every = 0.1F;
    std::set<std::string_view> keys;
    for (const std::string_view word : Words{line.begin() + 1, line.end()}) {
        const std::size_t equals = word.find('=');
        if (equals == std::string_view::npos) {
            fail(word, "a setting is written with no spaces in it, as in volume=0.5");
        }
        const std::string_view key = word.substr(0, equals);
        const std::string_view value = word.substr(equals + 1);
        if (!keys.insert(key).second) {
            fail(key, fmt::format("'{}' is set twice", key));
        } else if (key == "pitch") {
            pitches = split(value, ',');
        } else if (key == "every") {
            every = number(value, key, 0, 10);
        } else {
            set(tone, key, value);
        }
    }
    Tones listed;
    for (const std::string_view each : pitches) {
        set(tone, "pitch", each);
        listed.push_back(tone);
        tone.at += every;
    }
    return listed.empty() ? Tones{tone} : listed;
}

} // namespace graft::host
