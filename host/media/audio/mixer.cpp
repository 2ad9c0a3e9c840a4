#include "media/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <utility>

namespace graft::host {
namespace {

constexpr float onsetFrames = 0.001F * audioRate;
constexpr float cutFrames = 0.006F * audioRate;

float within(float value, float lowest, float highest) {
    return std::isnan(value) ? lowest : std::clamp(value, lowest, highest);
}

/// Between frames it follows a Catmull-Rom curve.
Stereo sampleAt(const Clip& clip, double position, bool loops) {
    const auto frame = static_cast<std::size_t>(position);
    const auto t = static_cast<float>(position - static_cast<double>(frame));
    if (t == 0) {
        return clip.at(frame);
    }
    const std::array weights{t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2,
                             t * (t * (4 - 3 * t) + 1), t * t * (t - 1)};
    Stereo sum;
    std::size_t neighbour = frame + (loops ? clip.frames() : 0) - 1;
    for (const float weight : weights) {
        if (loops || neighbour < clip.frames()) {
            sum += clip.at(loops ? neighbour % clip.frames() : neighbour) * (weight / 2);
        }
        ++neighbour;
    }
    return sum;
}

float gainToFit(const Mixer::Block& block) {
    float peak = Mixer::ceiling;
    for (const Stereo& frame : block) {
        peak = std::max(peak, frame.peak());
    }
    return Mixer::ceiling / peak;
}

} // namespace

void Mixer::play(const ClipPtr& clip, float volume, float pitch, float pan) {
    if (!clip || clip->frames() == 0) {
        return;
    }
    const double step = double{within(pitch, 0.25F, 4)} * clip->rate / audioRate;
    const Stereo gain = Stereo{1, 1}.panned(within(pan, -1, 1)) * within(volume, 0, 1);
    // Ten coins taken in one tick should not be ten times as loud.
    for (Voice& voice : effects) {
        if (voice.clip == clip && voice.position == 0 && voice.step == step && !voice.isLeaving()) {
            voice.gain = {std::max(voice.gain.left, gain.left),
                          std::max(voice.gain.right, gain.right)};
            return;
        }
    }
    makeRoomFor(clip);
    effects.push_back({clip, 0, step, gain, {0, 1, 1 / onsetFrames}});
}

void Mixer::makeRoomFor(const ClipPtr& clip) {
    const auto keepUnder = [this](std::size_t limit, auto counts) {
        if (static_cast<std::size_t>(std::ranges::count_if(effects, counts)) >= limit) {
            Ramp& fade = std::ranges::find_if(effects, counts)->fade;
            fade = {fade.level, 0, 1 / cutFrames};
        }
    };
    keepUnder(mostVoicesOfAClip,
              [&](const Voice& voice) { return !voice.isLeaving() && voice.clip == clip; });
    keepUnder(mostVoices, [](const Voice& voice) { return !voice.isLeaving(); });
    std::erase_if(effects,
                  [](const Voice& voice) { return voice.isLeaving() && voice.fade.level == 0; });
}

void Mixer::setMusic(const ClipPtr& clip, bool keepsPlace) {
    double seconds = 0;
    bool isPlaying = false;
    for (Voice& voice : music) {
        if (keepsPlace && !voice.isLeaving()) {
            seconds = voice.position / voice.clip->rate;
        }
        isPlaying = isPlaying || voice.clip == clip;
        voice.fade.target = voice.clip == clip ? 1 : 0;
        voice.fade.speed = 1 / (crossFadeSeconds * audioRate);
    }
    if (!isPlaying && clip && clip->frames() > 0) {
        // Out of silence there is nothing to blend with, so the first note keeps its attack.
        const float speed = music.empty() ? 1 / cutFrames : 1 / (crossFadeSeconds * audioRate);
        music.push_back({.clip = clip,
                         .position = std::fmod(seconds * clip->rate, clip->frames()),
                         .step = static_cast<double>(clip->rate) / audioRate,
                         .fade = {0, 1, speed}});
    }
}

void Mixer::setVolumes(const Volumes& volumes, bool isDucked) {
    const auto gainOf = [&](float slider) {
        const float level = within(volumes.master, 0, 1) * within(slider, 0, 1);
        return level * level;
    };
    effectsVolume.target = gainOf(volumes.effects);
    musicVolume.target = gainOf(volumes.music) * (isDucked ? 0.4F : 1);
    if (!hasStarted) {
        effectsVolume.level = effectsVolume.target;
        musicVolume.level = musicVolume.target;
    }
}

Mixer::Block Mixer::next() {
    hasStarted = true;
    Block block = mixEffects();
    const Block tunes = mixMusic();
    for (std::size_t i = 0; i < block.size(); ++i) {
        block[i] = block[i] * effectsVolume.advance();
        block[i] += tunes[i] * musicVolume.advance();
    }
    return limit(block);
}

Mixer::Block Mixer::mixEffects() {
    Block block{};
    for (Voice& voice : effects) {
        const auto end = static_cast<double>(voice.clip->frames());
        for (std::size_t i = 0; i < block.size() && voice.position < end; ++i) {
            // A recording may stop in the middle of a wave.
            const auto framesLeft = static_cast<float>((end - voice.position) / voice.step);
            const float fade = voice.fade.advance() * std::min(1.F, framesLeft / cutFrames);
            const Stereo sample = sampleAt(*voice.clip, voice.position, false) * fade;
            block[i] += {sample.left * voice.gain.left, sample.right * voice.gain.right};
            voice.position += voice.step;
        }
    }
    std::erase_if(effects, [](const Voice& voice) {
        return voice.position >= static_cast<double>(voice.clip->frames()) ||
               (voice.isLeaving() && voice.fade.level == 0);
    });
    return block;
}

Mixer::Block Mixer::mixMusic() {
    Block block{};
    for (Voice& voice : music) {
        const auto end = static_cast<double>(voice.clip->frames());
        for (Stereo& frame : block) {
            // Two unrelated tunes add by power, so straight fades would dip in the middle.
            const float fade = voice.fade.advance();
            frame += sampleAt(*voice.clip, voice.position, true) * (fade * (2 - fade));
            voice.position += voice.step;
            if (voice.position >= end) {
                voice.position = std::fmod(voice.position, end);
            }
        }
    }
    std::erase_if(music,
                  [](const Voice& voice) { return voice.isLeaving() && voice.fade.level == 0; });
    return block;
}

// The gain at both ends of a block fits that block, so the line between them does too.
Mixer::Block Mixer::limit(const Block& upcoming) {
    constexpr float recovery = 0.01F; // per block: about 150 ms
    Block block = std::exchange(delayed, upcoming);
    const float from = limiterGain;
    limiterGain = std::min({gainToFit(block), gainToFit(upcoming), from + (1 - from) * recovery});
    for (std::size_t i = 0; i < block.size(); ++i) {
        const float part = static_cast<float>(i + 1) / static_cast<float>(block.size());
        block[i] = block[i] * (from + (limiterGain - from) * part);
    }
    return block;
}

void closeLoop(Clip& clip) {
    const std::size_t bent = std::min(clip.frames() / 2, static_cast<std::size_t>(clip.rate / 200));
    for (std::size_t side = 0; side < 2 && bent > 1; ++side) {
        const auto fromEnd = [&](std::size_t frames) -> std::int16_t& {
            return clip.samples[2 * (clip.frames() - 1 - frames) + side];
        };
        int usualStep = 0;
        for (std::size_t i = 0; i < bent; ++i) {
            usualStep = std::max(usualStep, std::abs(fromEnd(i) - fromEnd(i + 1)));
        }
        const int jump = clip.samples[side] - fromEnd(0);
        for (std::size_t i = 0; i < bent && std::abs(jump) > usualStep; ++i) {
            const float part = static_cast<float>(bent - i) / static_cast<float>(bent);
            fromEnd(i) =
                toPcm((static_cast<float>(fromEnd(i)) + static_cast<float>(jump) * part) / 32767);
        }
    }
}

} // namespace graft::host
