#include "app/play_input.hpp"

namespace graft::host {

Input PlayInput::take(ScreenContext& context, bool isOnline) {
    const Settings& settings = context.settings.get();
    const SessionView& view = context.presentation.view();
    Input input = context.players.take();
    const auto isForDialog = [&](const std::string& name) {
        return name == "confirm" ||
               (name == "cancel" && std::ranges::count(view.actions, name, &ActionInfo::name) == 0);
    };
    std::erase_if(input, [&](const Action& action) {
        return action.name == "pause" || (isForDialog(action.name) && !view.frame->dialog) ||
               action.name == GRAFT_INVINCIBLE_ACTION ||
               (action.name == rewindAction && (isOnline || !settings.mayRewind));
    });
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        splitRestart(input, player);
        if (settings.isInvincible && context.players.present().has(player)) {
            input.push_back({GRAFT_INVINCIBLE_ACTION, player});
        }
    }
    if (!isOnline) {
        addJoins(input, view.players, context.players.present());
    }
    sortActions(input);
    return input;
}

// A press of the key retries from the checkpoint, and only a long hold restarts.
void PlayInput::splitRestart(Input& input, std::uint8_t player) {
    int& held = heldTicks.at(player);
    const auto key = std::ranges::find_if(input, [&](const Action& action) {
        return action.name == restartAction && action.player == player;
    });
    if (key == input.end()) {
        held = 0;
        return;
    }
    held = key->pressed ? 1 : held + (held > 0 ? 1 : 0);
    if (key->pressed) {
        key->name = retryAction;
    } else if (held == restartTicks) {
        key->pressed = true;
    } else {
        input.erase(key);
    }
}

} // namespace graft::host
