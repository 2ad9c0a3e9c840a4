#include "world/extensions/sheets.hpp"

#include "world/api/registering.hpp"

namespace graft::host {
namespace {

void addSheetAnimations(const char* path, const char* tag, const char* name) noexcept {
    registering([&](Registration& to) { to.addSheet(path != nullptr ? path : "", tag, name); });
}

void addTimedAnimation(const graft_animation* animation, const float* seconds,
                       std::uint32_t count) noexcept {
    registering([&](Registration& to) {
        to.addAnimation(received(animation), std::span{seconds, count});
    });
}

} // namespace

const graft_sheets sheetCalls{sizeof(graft_sheets), addSheetAnimations, addTimedAnimation};

} // namespace graft::host
