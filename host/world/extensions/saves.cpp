#include "world/extensions/saves.hpp"

#include "world/api/api_guards.hpp"
#include "world/api/registration.hpp"

#include <fmt/format.h>

namespace graft::host {
namespace {

// A Fault is thrown only when the outermost callback ends, and these run inside one.
// NOLINTBEGIN(bugprone-exception-escape)
namespace saved_state {

void markField(const char* name) noexcept {
    Runtime& runtime = Runtime::active();
    if (runtime.registration == nullptr) {
        runtime.blame("it declared a field after its registration");
    } else if (Field* field = runtime.registration->lastField();
               field != nullptr && field->isSaved && field->name == name) {
        field->rewinds = true;
    } else {
        runtime.registration->refuse(
            fmt::format("field '{}' is not the saved field that was described last", name));
    }
}

void markFlag(graft_name name) noexcept {
    if (World* world = changing()) {
        const graft_name stored =
            world->levelKeys.storedFlag(world->runtime.running().plugin, kept(*world, name));
        const auto flag = world->flags.find(stored.id);
        const bool isSaved = flag != world->flags.end() && flag->second.scope == GRAFT_SCOPE_SAVE;
        world->savedState.flags.try_emplace(std::string{textOf(stored)},
                                            isSaved ? flag->second.value : 0);
    }
}

} // namespace saved_state
// NOLINTEND(bugprone-exception-escape)

} // namespace

const graft_saves saveCalls{sizeof(graft_saves), saved_state::markField, saved_state::markFlag};

} // namespace graft::host
