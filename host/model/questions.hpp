// What a world may ask the shell in the middle of a request. The shell trusts none of it.
#pragma once

#include "model/sheet.hpp"

#include <graft/abi.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <variant>

namespace graft::host {

/// A text as the player will see it.
struct TextLayout {
    std::string text; ///< translated, with key names filled in, and wrapped
    graft_vec2 size{};
    float lineHeight = 0;
};

namespace questions {

/// Only while the plugins load. The answer is the same for as long as that version is in use.
struct ReadFile {
    static constexpr std::size_t longestPath = 1024;
    using Result = std::string;

    std::uint32_t plugin = 0; ///< its place in the load order
    std::string path;
    bool isText = false; ///< if so, the result is UTF-8 with `\n` at the ends of lines
};

/// Likewise.
struct ReadSheet {
    using Result = Sheet;

    std::uint32_t plugin = 0;
    std::string path;
};

/// The answer depends on the player's language, fonts and keys, so it must not reach the state.
struct LayOutText {
    static constexpr std::size_t longestText = 4096;
    using Result = TextLayout;

    std::string text;
    float wrapAt = 0; ///< 0 never wraps
};

} // namespace questions

using Question = std::variant<questions::ReadFile, questions::ReadSheet, questions::LayOutText>;

struct Answer {
    std::string error;  ///< for the plugin's author; there is no result then
    std::string result; ///< the question's `Result`, encoded
};

using AskShell = std::function<Answer(const Question&)>;

/// A question follows its envelope through the channel, and so does the answer.
inline constexpr std::size_t largestQuestion = 8192;

/// Marks the envelope of a question, which is asked while the request with that token is served.
[[nodiscard]] constexpr std::uint64_t questionToken(std::uint64_t requestToken) {
    return ~requestToken;
}

} // namespace graft::host
