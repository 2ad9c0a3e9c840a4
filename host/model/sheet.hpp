// A sprite sheet as plain data: where its frames are in an image, and the order in which they play.
#pragma once

#include <graft/abi.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

struct SheetFrame {
    static constexpr std::uint32_t longestMilliseconds = 3'600'000;

    graft_rect source{}; ///< in the image; empty if the frame is blank
    graft_vec2 offset{}; ///< of `source` within the canvas, if the frame was trimmed
    graft_vec2 canvas{}; ///< the frame's size before any trimming
    /// The point of the canvas that stands on the middle of an object's bottom edge.
    graft_vec2 feet{};
    std::uint32_t milliseconds = 100;
    std::uint32_t line = 0;
};

/// Which of a sheet's frames play, and how.
struct FrameRun {
    std::uint32_t from = 0;
    std::uint32_t to = 0; ///< the last frame, not the one after it
    bool isReversed = false;
    bool isPingPong = false;
    /// How many times it passes through its frames before it holds one; 0 for no end. Each way of a
    /// ping-pong is a pass.
    std::uint32_t repeat = 0;
};

struct SheetTag {
    /// Starts the name of a tag that stands for one of a type's textures, and not for a state.
    static constexpr std::string_view texturePrefix = "texture:";

    std::string name;
    FrameRun run;
    std::uint32_t line = 0;
};

struct Sheet {
    static constexpr std::size_t largestFile = std::size_t{4} << 20U;
    static constexpr std::size_t mostFrames = 4096;
    static constexpr std::size_t mostTags = 1024;

    std::string name;  ///< of its JSON file, for messages
    std::string image; ///< from the plugin's folder, once the sheet has been loaded
    std::uint32_t imageLine = 1;
    std::vector<SheetFrame> frames;
    std::vector<SheetTag> tags;
    graft_vec2 imageSize{}; ///< as the sheet has it; 0 if it does not say
};

/// The art that a type's plugin gives it. Image n is the world's nth ImageRequest, from 1.
struct TypeArt {
    struct Animation {
        std::string tag; ///< as a sheet would name it
        graft_image image = 0;
        std::vector<SheetFrame> frames;
        FrameRun run; ///< only for the way that the frames play
        bool isMirrored = false;
    };
    struct Texture {
        std::string name;
        graft_image image = 0;
    };

    std::vector<Animation> animations;
    std::vector<Texture> textures; ///< that it draws with itself
};

} // namespace graft::host
