// Sums effects and music into one stream. It has no clock, file, thread or device in it.
#pragma once

#include "model/clip.hpp"
#include "model/volumes.hpp"

#include <array>
#include <cstddef>
#include <vector>

namespace graft::host {

/// Every change of loudness is a ramp, so nothing that it is asked to do can make a click.
class Mixer {
public:
    static constexpr std::size_t mostVoices = 24;
    static constexpr std::size_t mostVoicesOfAClip = 3;
    static constexpr float ceiling = 0.89F; ///< -1 dB; no sample is louder
    static constexpr float crossFadeSeconds = 0.8F;

    using Block = std::array<Stereo, 64>;

    /// Past either limit on voices, the oldest fades out. Takes any numbers.
    void play(const ClipPtr& clip, float volume = 1, float pitch = 1, float pan = 0);
    /// Cross-fades to looping `clip`, or to silence if it is null. With `keepsPlace` it starts as
    /// far in as the music had got, which suits a file that has been edited.
    void setMusic(const ClipPtr& clip, bool keepsPlace = false);
    void setVolumes(const Volumes& volumes, bool isDucked = false);

    /// The limiter looks one block ahead, so all is heard one block late.
    [[nodiscard]] Block next();

private:
    /// A level that moves to its target at a steady speed.
    struct Ramp {
        float level = 0;
        float target = 0;
        float speed = 1; ///< per frame

        float advance() { return level += std::clamp(target - level, -speed, speed); }
    };

    struct Voice {
        ClipPtr clip;
        double position = 0; ///< in the clip's frames
        double step = 1;
        Stereo gain{1, 1};
        Ramp fade;

        [[nodiscard]] bool isLeaving() const { return fade.target == 0; }
    };

    void makeRoomFor(const ClipPtr& clip);
    [[nodiscard]] Block mixEffects();
    [[nodiscard]] Block mixMusic();
    [[nodiscard]] Block limit(const Block& upcoming);

    std::vector<Voice> effects; ///< oldest first
    std::vector<Voice> music;
    Ramp effectsVolume{1, 1, 20.F / audioRate};
    Ramp musicVolume{1, 1, 15.F / audioRate};
    bool hasStarted = false;
    Block delayed{};
    float limiterGain = 1;
};

/// Bends the last few milliseconds of a loop to meet its start, if they would jump there.
void closeLoop(Clip& clip);

} // namespace graft::host
