// How a recorded hero looked at each moment of the level's clock, and the drawing of it.
#pragma once

#include "media/render/display_list.hpp"
#include "model/picture.hpp"

#include <graft/geometry.hpp>

#include <memory>
#include <mutex>

namespace graft::host {

/// A picture with only its light and shade left. It is drawn as plain colour, since the ghost's
/// world numbers its images otherwise than the one in play.
struct GhostFigure {
    static constexpr float longestSide = 96;

    struct Stroke {
        Rect area;
        std::uint8_t light = 0;
    };

    /// As `draw` shows `image`, but not turned. Its target must be at most `longestSide` each way.
    [[nodiscard]] static GhostFigure of(const Picture& image, const DrawCommand& draw);

    Vec2 size;
    std::vector<Stroke> strokes;
};

struct GhostPart {
    std::shared_ptr<const GhostFigure> figure;
    Vec2 at;
};
using GhostPose = std::vector<GhostPart>;

/// One thread may fill it in while another draws it.
class Ghost {
public:
    /// The player's own has no name.
    explicit Ghost(std::string friendsName) : name(std::move(friendsName)) {}

    /// Forgets all that came after `time`, as a rewind in the recording does.
    void setPose(std::uint64_t time, GhostPose pose);
    /// From now on it is drawn.
    void show();
    /// It has no more poses, and fades away after the last.
    void end();

    /// As it was `lead` ticks, from 0 to 1, before `time`.
    void draw(DisplayList& list, std::uint64_t time, double lead) const;

private:
    std::string name;
    mutable std::mutex mutex;
    std::vector<GhostPose> poses;
    bool isShown = false;
    bool hasEnded = false;
};

} // namespace graft::host
