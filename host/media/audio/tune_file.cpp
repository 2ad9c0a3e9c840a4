#include "base/text.hpp"
#include "media/audio/notation.hpp"
#include "media/audio/score.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace graft::host {
namespace {

using Words = Notation::Words;

/// What one instrument plays in one pattern.
struct Track {
    struct Step {
        std::vector<float> pitches; ///< none for a rest
        float strength = 1;
        double start = 0; ///< in bars
        double end = 0;
    };

    std::string_view firstMention;
    std::vector<Step> steps;
    std::size_t bars = 0;
    Words lastBar;
};

/// The tracks by instrument.
using Pattern = std::map<std::string_view, Track>;

class TuneReader {
public:
    TuneReader(std::string_view bytes, const std::string& fileName) : notation(bytes, fileName) {}

    Score read(const Variation& wanted) {
        // Variations come last, and all their lines are read only for the one that is wanted.
        std::vector<std::string> variations;
        for (const Words& line : notation.lines()) {
            if (line[0] == "variation" && line.size() == 2 && isIdentifier(line[1])) {
                variations.emplace_back(line[1]);
                isOrderInherited = true;
            } else if (variations.empty()) {
                readLine(line);
            } else if (variations.back() == wanted.name) {
                readVariedLine(line);
            }
        }
        if (wanted.mustExist && !wanted.name.empty() &&
            std::ranges::count(variations, wanted.name) == 0) {
            notation.failAtEnd(fmt::format("the tune has no variation '{}'{}",
                                           printable(wanted.name, 40),
                                           suggestion(wanted.name, variations)));
        }
        if (order.empty()) {
            notation.failAtEnd("a tune needs a line `order`, with the patterns to play");
        }
        for (const std::string_view section : order) {
            addSection(section);
        }
        score.loopSeconds = secondsAt(static_cast<double>(barsDone));
        score.echoSeconds = 0.75 * 60 / tempo;
        return std::move(score);
    }

private:
    void readVariedLine(const Words& line) {
        if (line[0] == "transpose") {
            pitchFactor = std::exp2(notation.setting(line, -24, 24) / 12);
        } else if (line[0] == "swap" && line.size() == 3) {
            static_cast<void>(named(instruments, line[1], "instrument"));
            standIns[line[1]] = named(instruments, line[2], "instrument");
        } else if (std::ranges::count(keywords, line[0]) > 0 && line[0] != "instrument" &&
                   line[0] != "pattern") {
            if (line[0] == "order" && std::exchange(isOrderInherited, false)) {
                order.clear();
            }
            readLine(line);
        } else {
            notation.fail(line[0], "a variation has only tempo, beats, swing, volume, order, "
                                   "transpose, and swap with two instruments");
        }
    }

    void readLine(const Words& line) {
        const std::string_view first = line[0];
        if (first == "tempo") {
            tempo = notation.setting(line, 20, 400);
        } else if (first == "beats") {
            beats = notation.setting(line, 1, 16);
        } else if (first == "swing") {
            swing = notation.setting(line, 0, 0.5F);
        } else if (first == "volume") {
            score.volume = notation.setting(line, 0, 4);
        } else if (first == "order") {
            order.insert(order.end(), line.begin() + 1, line.end());
        } else if (first == "instrument") {
            instrument = &addNamed(instruments, line);
            pattern = nullptr;
        } else if (first == "pattern") {
            pattern = &addNamed(patterns, line);
        } else if (pattern != nullptr) {
            readTrack(line);
        } else if (instrument != nullptr) {
            for (const Tone& tone : notation.tones(line)) {
                instrument->push_back(score.tones.size());
                score.tones.push_back(tone);
            }
        } else {
            notation.fail(first, fmt::format("'{}' is outside any instrument or pattern{}",
                                             printable(first, 40), suggestion(first, keywords)));
        }
    }

    template <class Thing>
    Thing& addNamed(std::map<std::string_view, Thing>& things, const Words& line) {
        if (line.size() != 2 || !isIdentifier(line[1]) ||
            std::ranges::count(keywords, line[1]) > 0) {
            notation.fail(line[0], fmt::format("'{}' takes one name of letters, digits, _ and -, "
                                               "which is no keyword",
                                               line[0]));
        }
        const auto [thing, isNew] = things.try_emplace(line[1]);
        if (!isNew) {
            notation.fail(line[1], fmt::format("the {} '{}' is defined twice", line[0], line[1]));
        }
        return thing->second;
    }

    template <class Thing>
    [[nodiscard]] const Thing& named(const std::map<std::string_view, Thing>& things,
                                     std::string_view name, std::string_view kind) const {
        const auto found = things.find(name);
        if (found == things.end()) {
            std::vector<std::string> names(things.size());
            std::ranges::transform(things, names.begin(),
                                   [](const auto& entry) { return entry.first; });
            notation.fail(name, fmt::format("there is no {} '{}'{}", kind, printable(name, 40),
                                            suggestion(name, names)));
        }
        return found->second;
    }

    void readTrack(const Words& line) {
        Track& track = (*pattern)[line[0]];
        if (track.firstMention.empty()) {
            track.firstMention = line[0];
        }
        if (named(instruments, line[0], "instrument").empty()) {
            notation.fail(line[0], fmt::format("the instrument '{}' has no tone", line[0]));
        }
        for (auto begin = line.begin() + 1; begin != line.end();) {
            const auto end = std::find(begin, line.end(), "|");
            if (begin != end) {
                readBar(track, {begin, end});
            }
            begin = end == line.end() ? end : end + 1;
        }
    }

    // A bar's words share its time equally.
    void readBar(Track& track, const Words& bar) {
        if (bar != Words{"%"} || track.bars == 0) {
            track.lastBar = bar;
        }
        const auto timeOf = [&](std::size_t word) {
            return static_cast<double>(track.bars) +
                   static_cast<double>(word) / static_cast<double>(track.lastBar.size());
        };
        for (std::size_t i = 0; i < track.lastBar.size(); ++i) {
            const std::string_view word = track.lastBar[i];
            if (word != "-") {
                track.steps.push_back(stepOf(word));
                track.steps.back().start = timeOf(i);
            } else if (track.steps.empty()) {
                notation.fail(word, "there is no note here for '-' to hold; a rest is '.'");
            }
            track.steps.back().end = timeOf(i + 1);
            spend(bar[0], 1 + track.steps.back().pitches.size(), 0);
        }
        ++track.bars;
    }

    [[nodiscard]] Track::Step stepOf(std::string_view word) const {
        Track::Step step;
        if (word.size() > 2 && word.starts_with('(') && word.ends_with(')')) {
            step.strength = 0.5F;
            word = word.substr(1, word.size() - 2);
        }
        for (const std::string_view name : word == "." ? Words{} : split(word, '+')) {
            const std::optional<float> pitch = pitchOfNote(name == "x" ? "A4" : name);
            if (!pitch) {
                notation.fail(name, fmt::format("'{}' is not a note such as C4, F#3 or Bb5, nor "
                                                "x, '-' or '.'",
                                                printable(name, 40)));
            }
            step.pitches.push_back(*pitch);
        }
        return step;
    }

    void addSection(std::string_view section) {
        std::vector<std::pair<std::string_view, const Track*>> tracks;
        std::size_t bars = 0;
        for (const std::string_view name : split(section, '+')) {
            for (const auto& [player, track] : named(patterns, name, "pattern")) {
                tracks.emplace_back(player, &track);
                bars = std::max(bars, track.bars);
                spend(section, 1, 0);
            }
        }
        if (bars == 0) {
            notation.fail(section, fmt::format("'{}' has no bars", section));
        }
        if (secondsAt(static_cast<double>(barsDone + bars)) > Score::longestTune) {
            notation.fail(section,
                          fmt::format("a tune may last at most {} seconds", Score::longestTune));
        }
        for (const auto& [player, track] : tracks) {
            if (track->bars == 0 || bars % track->bars != 0) {
                notation.fail(track->firstMention,
                              fmt::format("'{}' has {} bars here, which cannot be repeated to fill "
                                          "the {} of '{}'",
                                          player, track->bars, bars, section));
            }
            for (std::size_t bar = 0; bar < bars; bar += track->bars) {
                addTrack(*track, (standIns.contains(player) ? standIns : instruments).at(player),
                         static_cast<double>(barsDone + bar), section);
            }
        }
        barsDone += bars;
    }

    void addTrack(const Track& track, const std::vector<std::size_t>& tones, double firstBar,
                  std::string_view section) {
        for (const Track::Step& step : track.steps) {
            const double start = secondsAt(firstBar + step.start);
            // In whole milliseconds, so that equal notes compare equal and are synthesised once.
            const auto length = static_cast<float>(
                std::max(1.0, std::round((secondsAt(firstBar + step.end) - start) * 1000)) / 1000);
            spend(section, 1, 0);
            for (const float pitch : step.pitches) {
                for (const std::size_t tone : tones) {
                    spend(section, 1, score.tones[tone].secondsFor(length));
                    score.notes.push_back(
                        {tone, pitch * pitchFactor, length, start, step.strength});
                }
            }
        }
    }

    // Swing stretches the first half of each beat and squeezes the second.
    [[nodiscard]] double secondsAt(double bar) const {
        const double beat = bar * beats;
        const double part = beat - std::floor(beat);
        return (beat + swing * std::min(part, 1 - part)) * 60 / tempo;
    }

    void spend(std::string_view where, std::size_t notes, float seconds) {
        notesSpent += notes;
        secondsSpent += seconds;
        if (notesSpent > Score::mostNotes || secondsSpent > Score::mostToneSeconds) {
            notation.fail(where, fmt::format("a tune may have at most {} notes and rests, whose "
                                             "tones add up to at most {} seconds",
                                             Score::mostNotes, Score::mostToneSeconds));
        }
    }

    const std::vector<std::string> keywords{"tempo", "beats",      "swing",  "volume",
                                            "order", "instrument", "pattern"};
    Notation notation;
    Score score;
    double tempo = 120;
    double beats = 4;
    double swing = 0;
    std::map<std::string_view, std::vector<std::size_t>> instruments; ///< each one's tones
    std::map<std::string_view, Pattern> patterns;
    std::map<std::string_view, std::vector<std::size_t>> standIns; ///< in their places
    float pitchFactor = 1;
    Words order;
    bool isOrderInherited = false;
    std::vector<std::size_t>* instrument = nullptr; ///< being read
    Pattern* pattern = nullptr;
    std::size_t barsDone = 0;
    std::size_t notesSpent = 0;
    float secondsSpent = 0;
};

} // namespace

Score readTune(std::string_view bytes, const std::string& fileName) {
    return readVariation(bytes, fileName, {});
}

Score readVariation(std::string_view bytes, const std::string& fileName,
                    const Variation& variation) {
    return TuneReader{bytes, fileName}.read(variation);
}

} // namespace graft::host
