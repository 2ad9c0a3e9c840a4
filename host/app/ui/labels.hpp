// What the menus call the things that plugins name: actions, settings and their choices.
#pragma once

#include <string>
#include <string_view>

namespace graft::host {

/// A name as words: `wall-jump`, `wall_jump` and `wallJump` are all `Wall jump`.
[[nodiscard]] std::string nameAsWords(std::string_view name);

/// The label, or with none the name as words, in the player's language.
[[nodiscard]] std::string translatedLabel(std::string_view label, std::string_view name);

} // namespace graft::host
