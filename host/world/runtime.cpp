#include "world/runtime.hpp"

#include "world/world.hpp"

#include <algorithm>
#include <span>

namespace graft::host {

void Runtime::blame(std::string_view cause) {
    if (onFault != nullptr) {
        onFault(cause);
    }
    if (pending) {
        return;
    }
    const CallFrame& frame = running();
    Fault& fault = pending.emplace();
    fault.cause = cause;
    fault.plugin = plugins[frame.plugin];
    fault.suspects = calls.suspectsAt(calls.depth);
    fault.type = frame.type != nullptr ? frame.type->name : "";
    fault.object = world != nullptr ? world->registry.idOf(frame.object) : 0;
    fault.callback = nameOf(frame.callback);
    fault.ticksDone = calls.ticksDone;
}

void Runtime::blame(const TypeInfo& type, graft_handle object, std::string_view cause) {
    call(type, Callback::hostCheck, object, [&] { blame(cause); });
}

void Runtime::blameAnother(CallFrame culprit, std::string_view cause) {
    culprit.callback = Callback::hostCheck;
    const CallFrame innermost = std::exchange(running(), culprit);
    blame(cause);
    running() = innermost;
}

// The innermost callback may only be handling a message from a plugin that recurses.
void Runtime::blameNesting() {
    const auto frames = std::span{calls.frames}.first(calls.depth);
    const auto share = [&](const CallFrame& frame) {
        return std::ranges::count(frames, frame.plugin, &CallFrame::plugin);
    };
    const CallFrame most = std::ranges::max(frames, {}, share);
    if (share(most) > share(running()) + 1 && most.type != nullptr) {
        blameAnother(most, nestedTooDeeply);
    } else {
        blame(nestedTooDeeply);
    }
}

void Runtime::warn(const std::string& message) {
    constexpr std::size_t mostWarnings = 200;
    if (warned.size() < mostWarnings && warned.insert(message).second) {
        warnings.push_back(message);
    }
}

void Runtime::throwPending() {
    throw *std::exchange(pending, std::nullopt); // NOLINT(misc-throw-by-value-catch-by-reference)
}

} // namespace graft::host
