// The look that a mod's sheet gives a type, in place of its own.
#pragma once

#include "world/draw/animation.hpp"

#include <optional>

namespace graft::host {

struct Skin {
    struct Choice {
        const Animation* animation = nullptr;
        bool isMirrored = false;
        bool isForState = false; ///< it is the state's own tag, and no stand-in
    };

    Skin(const Sheet& sheet, graft_image sheetImage);

    /// False if the sheet only replaces textures.
    [[nodiscard]] bool hasPoses() const { return !states.empty(); }
    /// It must have poses. A tag with no side in its name is mirrored only if `turns`.
    [[nodiscard]] Choice choose(std::string_view state, bool facesLeft, bool turns) const;

    graft_image image;
    bool isUntagged;
    Animations states;   ///< by the tag's name in lower case
    Animations textures; ///< by the texture's name
    std::string standIn; ///< the state that is shown for those with no tag
    /// Of the field `sprite.speed`, if the type has it.
    std::optional<std::uint32_t> speedOffset{};
};

/// An animation's or a tag's name in lower case, without `left` or `right` at its end.
[[nodiscard]] std::string stateOfTag(std::string_view name);

} // namespace graft::host
