// Finds out what each loaded type looks like and does, by trying it in a small level.
#pragma once

#include "editor/document/type_index.hpp"
#include "editor/worlds/background_job.hpp"

namespace graft::host::editor {

/// A type, or one of its looks.
struct PaletteItem {
    Thing thing;
    Rect icon;              ///< in the palette's picture
    bool isStandIn = false; ///< as a TypeIcon
};

struct Palette {
    static constexpr std::uint32_t iconSide = 32;

    std::vector<PaletteItem> items; ///< by type
    std::shared_ptr<const Picture> picture;
};

struct TypeSurvey {
    std::shared_ptr<const TypeIndex> types;
    std::shared_ptr<const Palette> palette;
};

/// Publishes the types, then what they do, and then their pictures.
void surveyTypes(const WorldSetup& setup, const std::stop_token& stop,
                 const BackgroundJob<TypeSurvey>::Publish& publish);

/// The way of the hero's middle, from where it stands, in a jump to the right with the key held.
struct JumpArcs {
    std::vector<Vec2> standing;
    std::vector<Vec2> running;
};

/// Throws an Error or a Fault.
[[nodiscard]] JumpArcs measureJumps(const WorldSetup& setup, const std::stop_token& stop,
                                    const Thing& hero, const Thing& ground);

} // namespace graft::host::editor
