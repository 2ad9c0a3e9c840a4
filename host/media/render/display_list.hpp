// A Frame on its way to the screen.
#pragma once

#include "model/frame.hpp"

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace graft::host {

/// It points at the commands of a frame, which is shared between threads and may be megabytes.
/// Only the commands that interpolation or typesetting changes are copied.
class DisplayList {
public:
    /// `source` must outlive the list.
    explicit DisplayList(const Frame& source)
        : frame(source), background(source.background), camera(source.camera) {
        draws.reserve(source.draws.size());
        for (const DrawCommand& draw : source.draws) {
            draws.push_back(&draw);
        }
    }
    DisplayList(DisplayList&&) = default;

    /// Replaces `draws[index]` with a copy that may be changed.
    [[nodiscard]] DrawCommand& edit(std::size_t index) {
        DrawCommand& copy = ownDraws.emplace_back(*draws[index]);
        draws[index] = &copy;
        return copy;
    }
    void add(const DrawCommand& draw) { draws.push_back(&ownDraws.emplace_back(draw)); }

    /// The frame's, if that makes sense.
    [[nodiscard]] float zoom() const {
        return frame.zoom >= Frame::leastZoom && frame.zoom <= Frame::mostZoom ? frame.zoom : 1;
    }

    /// Leaves `percent` of each flash's opacity.
    void dimFlashes(int percent) {
        for (std::size_t i = 0; percent < 100 && i < draws.size(); ++i) {
            if ((draws[i]->flags & drawsFlash) != 0) {
                graft_color& color = edit(i).color;
                color = (color & ~0xffU) | (color & 0xffU) * static_cast<unsigned>(percent) / 100;
            }
        }
    }

    /// Returns the number for a `DrawCommand::text`.
    [[nodiscard]] std::uint32_t addText(std::string words) {
        ownTexts.push_back(std::move(words));
        return static_cast<std::uint32_t>(frame.texts.size() + ownTexts.size());
    }
    /// Empty if there is no text of that number.
    [[nodiscard]] std::string_view text(std::uint32_t number) const {
        const std::size_t given = frame.texts.size();
        if (number == 0 || number > given + ownTexts.size()) {
            return {};
        }
        return number <= given ? frame.texts[number - 1] : ownTexts[number - 1 - given];
    }

    const Frame& frame;
    graft_color background;
    graft_vec2 camera;
    std::vector<const DrawCommand*> draws;

private:
    std::deque<DrawCommand> ownDraws; ///< a deque, so that growing it moves none of them
    std::vector<std::string> ownTexts;
};

} // namespace graft::host
