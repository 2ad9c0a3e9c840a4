// A type's animations, and which frame one shows at a given time.
#pragma once

#include "model/sheet.hpp"

#include <map>
#include <memory>
#include <span>

namespace graft::host {

/// Frames in the order of their sheet. The animations of one sheet share them.
struct FrameList {
    explicit FrameList(std::vector<SheetFrame> all);

    std::vector<SheetFrame> frames;
    /// The milliseconds before each frame, and then those of all of them.
    std::vector<std::uint64_t> starts;
};

struct Animation {
    /// Of whole frames that all last `seconds`.
    static Animation even(graft_image image, std::span<const graft_rect> sources, float seconds,
                          bool once);
    /// Of whole frames that each have a time of their own.
    static Animation timed(graft_image image, std::span<const graft_rect> sources,
                           std::span<const float> seconds, bool once);

    /// In `list`.
    [[nodiscard]] std::uint32_t indexAt(double seconds) const;
    [[nodiscard]] const SheetFrame& frameAt(double seconds) const {
        return list->frames[indexAt(seconds)];
    }
    [[nodiscard]] std::span<const SheetFrame> sheetFrames() const {
        return std::span{list->frames}.subspan(run.from, run.to - run.from + 1);
    }
    /// Whether the two have as many frames, each as long, and play them in the same way.
    [[nodiscard]] bool hasTimingOf(const Animation& other) const;

    graft_image image = 0;
    std::shared_ptr<const FrameList> list{};
    FrameRun run{};
    float frameTime = 0; ///< if above 0 it holds for every frame, and is not rounded as theirs are
    bool mirrored = false;
};

/// By name: `<state>`, `<state>Left` or `<state>Right`.
using Animations = std::map<std::string, Animation, std::less<>>;

/// Stands for every state that has no animation of its own.
inline constexpr std::string_view anyState = "*";

} // namespace graft::host
