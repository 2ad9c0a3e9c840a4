// How long each object with a skin has lived, and been in its state. Snapshots keep this, so that a
// rewind shows the same frames. Hashes leave it out, since it cannot affect play.
#pragma once

#include <graft/abi.h>

#include <cstdint>
#include <string>
#include <string_view>

namespace graft::host {

struct World;
class Pool;

struct SheetClock {
    graft_handle object = 0;
    std::uint64_t state = 0;
    // In ticks, at the object's `sprite.speed`.
    double age = 0;
    double timeInState = 0;
};

/// For a pool whose type has a skin, in each tick before it updates.
void advanceSheetClocks(World& world, const Pool& pool);

[[nodiscard]] SheetClock sheetClockOf(const World& world, const graft_body& body);

[[nodiscard]] std::string captureSheetClocks(const World& world);
void restoreSheetClocks(World& world, std::string_view bytes);

} // namespace graft::host
