// How loud the player wants things.
#pragma once

namespace graft::host {

/// Each is a slider's position from 0 to 1, in steps that sound about even.
struct Volumes {
    [[nodiscard]] bool isAudible() const { return master > 0 && (music > 0 || effects > 0); }

    float master = 1;
    float music = 1;
    float effects = 1;
    friend bool operator==(const Volumes&, const Volumes&) = default;
};

} // namespace graft::host
