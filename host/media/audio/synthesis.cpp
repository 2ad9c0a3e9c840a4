#include "media/audio/score.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <tuple>

namespace graft::host {
namespace {

/// By then echo and room are too faint to hear.
constexpr double effectTailSeconds = 1.5;
constexpr double loopTailSeconds = 6;

std::size_t framesIn(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * audioRate));
}

class DelayLine {
public:
    DelayLine(std::size_t frames, float brightness) : line(frames), openness(brightness) {}

    [[nodiscard]] float output() const { return line[place]; }

    /// Each pass loses some treble, as it does in air.
    void push(float input) {
        constexpr float floor = 1e-12F; // denormal numbers are slow
        dulled += (input + floor - dulled) * openness;
        line[place] = dulled;
        place = place + 1 < line.size() ? place + 1 : 0;
    }

private:
    std::vector<float> line;
    float openness;
    std::size_t place = 0;
    float dulled = 0;
};

/// Repeats that go from side to side.
class Echo {
public:
    explicit Echo(double seconds) : left(framesIn(seconds), 0.35F), right(left) {}

    Stereo next(float input) {
        constexpr float feedback = 0.45F;
        const Stereo heard{left.output(), right.output()};
        left.push(input + heard.right * feedback);
        right.push(heard.left * feedback);
        return heard;
    }

private:
    DelayLine left;
    DelayLine right;
};

/// Reverberation: two all-pass stages blur the sound, and eight delays feed each other.
class Reverb {
public:
    Reverb() {
        for (const std::size_t frames : {1123, 1361, 1597, 1871, 2129, 2381, 2671, 2999}) {
            walls.emplace_back(frames, 0.55F);
        }
    }

    Stereo next(float input) {
        constexpr float feedback = 0.8F;
        for (DelayLine& blur : blurs) {
            const float inner = input + 0.6F * blur.output();
            input = blur.output() - 0.6F * inner;
            blur.push(inner);
        }
        Stereo heard;
        for (std::size_t i = 0; i < walls.size(); i += 2) {
            heard += {walls[i].output(), walls[i + 1].output()};
        }
        const float reflected = (heard.left + heard.right) / 4;
        for (std::size_t i = 0; i < walls.size(); ++i) {
            walls[i].push((walls[i].output() - reflected) * feedback +
                          (i % 4 < 2 ? input : -input));
        }
        return heard * 0.3F;
    }

private:
    std::array<DelayLine, 2> blurs{DelayLine{241, 1}, DelayLine{557, 1}};
    std::vector<DelayLine> walls;
};

/// Takes out what is below about 14 Hz.
class OffsetRemover {
public:
    Stereo next(Stereo input) {
        input += offset * -1;
        offset += input * 0.002F;
        return input;
    }

private:
    Stereo offset;
};

struct Buses {
    Stereo direct;
    float echo = 0;
    float room = 0;
};

std::size_t framesOf(const Score& score) {
    if (score.loopSeconds > 0) {
        return framesIn(score.loopSeconds);
    }
    double seconds = 0;
    for (const Note& note : score.notes) {
        const Tone& tone = score.tones[note.tone];
        seconds = std::max(seconds, note.start + tone.at + tone.secondsFor(note.length) +
                                        (tone.echo + tone.room > 0 ? effectTailSeconds : 0.05));
    }
    return framesIn(seconds);
}

std::vector<Buses> playNotes(const Score& score, const std::stop_token& stop) {
    const auto soundOf = [](const Note& note) {
        return std::tuple{note.tone, note.pitch, note.length};
    };
    std::vector<Note> notes = score.notes;
    std::ranges::stable_sort(notes, {}, soundOf);
    std::vector<Buses> buses(framesOf(score));
    std::vector<float> samples;
    for (std::size_t i = 0; i < notes.size() && !stop.stop_requested(); ++i) {
        const Note& note = notes[i];
        const Tone& tone = score.tones[note.tone];
        if (i == 0 || soundOf(note) != soundOf(notes[i - 1])) {
            samples = sound(tone, note.pitch, note.length);
        }
        const float gain = note.strength * score.volume;
        const Buses sends{Stereo{gain, gain}.panned(tone.pan), gain * tone.echo, gain * tone.room};
        std::size_t frame = framesIn(note.start + tone.at) % buses.size();
        for (const float sample : samples) {
            buses[frame].direct += sends.direct * sample;
            buses[frame].echo += sends.echo * sample;
            buses[frame].room += sends.room * sample;
            frame = frame + 1 < buses.size() ? frame + 1 : 0;
        }
    }
    return buses;
}

void addAmbience(std::vector<Buses>& buses, const Score& score, const std::stop_token& stop) {
    Echo echo{score.echoSeconds};
    Reverb reverb;
    OffsetRemover offsetRemover;
    const auto next = [&](const Buses& frame) {
        Stereo sum = frame.direct;
        sum += echo.next(frame.echo);
        sum += reverb.next(frame.room);
        return offsetRemover.next(sum);
    };
    // A loop's start comes after its end.
    for (std::size_t before = score.loopSeconds > 0 ? framesIn(loopTailSeconds) : 0; before > 0;
         --before) {
        next(buses[buses.size() - 1 - (before - 1) % buses.size()]);
    }
    for (std::size_t i = 0; i < buses.size() && !stop.stop_requested(); ++i) {
        buses[i].direct = next(buses[i]);
    }
}

void trimTail(std::vector<Buses>& buses) {
    constexpr float inaudible = 0.0005F;
    while (!buses.empty() && buses.back().direct.peak() < inaudible) {
        buses.pop_back();
    }
    const std::size_t faded = std::min(buses.size() / 4, framesIn(0.02));
    for (std::size_t i = 0; i < faded; ++i) {
        Stereo& frame = buses[buses.size() - 1 - i].direct;
        frame = frame * (static_cast<float>(i) / static_cast<float>(faded));
    }
}

} // namespace

Clip synthesise(const Score& score, const std::stop_token& stop) {
    std::vector<Buses> buses = playNotes(score, stop);
    addAmbience(buses, score, stop);
    if (stop.stop_requested()) {
        return {};
    }
    if (score.loopSeconds == 0) {
        trimTail(buses);
    }
    float peak = 1;
    for (const Buses& frame : buses) {
        peak = std::max(peak, frame.direct.peak());
    }
    Clip clip;
    clip.samples.reserve(2 * buses.size());
    for (const Buses& frame : buses) {
        clip.samples.push_back(toPcm(frame.direct.left / peak));
        clip.samples.push_back(toPcm(frame.direct.right / peak));
    }
    return clip;
}

} // namespace graft::host
