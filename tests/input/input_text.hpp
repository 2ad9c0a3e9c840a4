// An Input as one short line, for tests to compare.
#pragma once

#include "model/input.hpp"

#include <string>

namespace graft::host {

/// `+jump right` is jump pressed in this tick, and right held from before.
[[nodiscard]] inline std::string inputText(const Input& input) {
    std::string text;
    for (const Action& action : input) {
        text += text.empty() ? "" : " ";
        text += action.pressed ? "+" : "";
        text += action.player > 0 ? std::to_string(action.player + 1) + ':' : "";
        text += action.name;
    }
    return text;
}

} // namespace graft::host
