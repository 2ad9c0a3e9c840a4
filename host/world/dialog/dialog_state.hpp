// The steps of dialog that plugins have queued, and how far the player has got with the first.
#pragma once

#include "model/dialog_view.hpp"

#include <graft/abi.h>

#include <optional>

namespace graft::host {

struct DialogStep {
    std::string plugin;
    graft_handle owner = 0; ///< it hears what is chosen; 0 for a tile
    bool pauses = true;
    bool isCue = false; ///< it shows nothing, and its one option is chosen at once
    DialogPage page;
};

struct DialogCursor {
    std::uint32_t age = 0;
    std::uint32_t selected = 0;
    std::uint32_t heldTicks = 0; ///< of up or down, since it was pressed on this page
    std::int32_t playerFeet = 0;
};

struct DialogState {
    static constexpr std::size_t mostSteps = 256; ///< for each plugin

    [[nodiscard]] bool isOpen() const { return !steps.empty(); }
    [[nodiscard]] bool pausesWorld() const { return isOpen() && steps.front().pauses; }

    std::vector<DialogStep> steps;
    DialogCursor cursor;
    /// While a plugin hears of a choice, where the steps that it adds go. Empty between ticks.
    std::optional<std::size_t> branchEnd;
};

} // namespace graft::host
