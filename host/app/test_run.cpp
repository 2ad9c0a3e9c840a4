#include "app/test_run.hpp"

#include "base/error.hpp"

namespace graft::host {

void TestRun::begin(Session& session) {
    inputs.clear();
    trail.clear();
    isAided = false;
    try {
        session.open(level, StartState{});
    } catch (const Error& cause) {
        error = cause.what();
        isOver = true;
    }
}

void TestRun::advance(Session& session, std::vector<Input> batch) {
    const Supervisor& supervisor = session.supervisor;
    for (auto input = batch.begin(); input != batch.end() && !isOver; ++input) {
        if (turnsBack(*input) && !isRewinding(*input)) {
            begin(session);
            continue;
        }
        inputs.resize(supervisor.tick()); // which the inspector may have changed
        trail.resize(inputs.size(), trail.empty() ? Vec2{} : trail.back());
        for (Action& action : *input) {
            action.pressed = inputs.empty() ||
                             std::ranges::count(inputs.back(), action.name, &Action::name) == 0;
            isAided = isAided || action.name == GRAFT_INVINCIBLE_ACTION;
        }
        session.advance({&*input, 1});
        if (supervisor.level() != level) { // through a door
            isOver = true;
            return;
        }
        inputs.resize(supervisor.tick(), *input);
        trail.resize(inputs.size(),
                     supervisor.playerCenter().value_or(trail.empty() ? Vec2{} : trail.back()));
        isAided = isAided || session.isEdited();
        isFinished = supervisor.isFinished();
        isOver = isFinished;
    }
}

} // namespace graft::host
