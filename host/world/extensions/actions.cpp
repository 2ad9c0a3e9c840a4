#include "world/extensions/actions.hpp"

#include "base/error.hpp"
#include "world/api/registration.hpp"

namespace graft::host {
namespace {

void addLabelledAction(graft_name action, const char* keys, const char* label) noexcept {
    Runtime& runtime = Runtime::active();
    if (runtime.registration == nullptr) {
        runtime.blame("it declared an action after its registration");
        return;
    }
    try {
        runtime.registration->addAction(action, keys, label);
    } catch (const Error& error) {
        runtime.registration->refusePlugin(error.what());
    }
}

} // namespace

const graft_actions actionCalls{sizeof(graft_actions), addLabelledAction};

} // namespace graft::host
