#include "world/draw/sheet_clocks.hpp"

#include "world/draw/skin.hpp"
#include "world/world.hpp"

namespace graft::host {
namespace {

// The clocks lie in the order of the registry's slots.
std::size_t sheetClockIndex(graft_handle object) {
    return static_cast<std::uint32_t>(object);
}

void keepSheetClock(World& world, const SheetClock& clock) {
    const std::size_t index = sheetClockIndex(clock.object);
    world.sheetClocks.resize(std::max(world.sheetClocks.size(), index + 1));
    world.sheetClocks[index] = clock;
}

SheetClock sheetClockFor(const World& world, graft_handle object, std::uint64_t state) {
    const std::size_t index = sheetClockIndex(object);
    if (index >= world.sheetClocks.size() || world.sheetClocks[index].object != object) {
        return {object, state};
    }
    const SheetClock& kept = world.sheetClocks[index];
    return {object, state, kept.age, kept.state == state ? kept.timeInState : 0};
}

} // namespace

void advanceSheetClocks(World& world, const Pool& pool) {
    const TypeInfo& type = pool.type();
    const std::optional<std::uint32_t> speedOffset = type.skin->speedOffset;
    pool.forEach([&](graft_handle handle, std::byte* object) {
        const float speed = speedOffset ? load<float>(object + *speedOffset) : 1;
        const double step = speed > 0 && isInRange(speed) ? static_cast<double>(speed) : 0;
        SheetClock clock = sheetClockFor(world, handle, type.bodyOf(object).state.id);
        clock.age += step;
        clock.timeInState += step;
        keepSheetClock(world, clock);
    });
}

SheetClock sheetClockOf(const World& world, const graft_body& body) {
    return sheetClockFor(world, body.handle, body.state.id);
}

std::string captureSheetClocks(const World& world) {
    std::vector<SheetClock> clocks;
    world.registry.forEachUsedPool([&](const Pool& pool) {
        if (const TypeInfo& type = pool.type(); type.skin) {
            pool.forEach([&](graft_handle handle, std::byte* object) {
                clocks.push_back(sheetClockFor(world, handle, type.bodyOf(object).state.id));
            });
        }
    });
    return clocks.empty() ? std::string{} : wire::encode(clocks);
}

void restoreSheetClocks(World& world, std::string_view bytes) {
    for (const SheetClock& clock : wire::decode<std::vector<SheetClock>>(bytes)) {
        wire::Reader::require(world.registry.exists(clock.object));
        keepSheetClock(world, clock);
    }
}

} // namespace graft::host
