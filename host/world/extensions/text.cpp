#include "world/extensions/text.hpp"

#include "world/api/api_guards.hpp"

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)

graft_vec2 measureText(const char* utf8, float wrapAt) noexcept {
    Runtime& runtime = Runtime::active();
    if (runtime.running().callback != Callback::render) {
        runtime.blame("text may be measured only in render, since its size depends on the "
                      "player's language and fonts");
        return {};
    }
    try {
        return withNumbers(runtime.world, isInRange(wrapAt)) != nullptr
                   ? runtime.shell.layOut(utf8, wrapAt).size
                   : graft_vec2{};
    } catch (const Error& error) {
        runtime.blame(error.what());
        return {};
    }
}

// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_text textCalls{sizeof(graft_text), measureText};

} // namespace graft::host
