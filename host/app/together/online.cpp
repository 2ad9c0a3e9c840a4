#include "app/together/online.hpp"

#include "net/guest_game.hpp"
#include "net/host_game.hpp"

namespace graft::host {

void Online::host() {
    const Settings& settings = services.settings.get();
    start(
        [hosting = HostOptions{settings.listen, settings.relay},
         &observer = services.observer](Session&, NetOptions options) {
            return std::make_unique<HostGame>(hosting, std::move(options), observer);
        },
        false);
    latest.isHost = owesCopy = true;
}

void Online::join(const Invitation& invitation) {
    start(
        [joining = GuestOptions{invitation, services.folders},
         &observer = services.observer](Session&, NetOptions options) {
            return std::make_unique<GuestGame>(joining, std::move(options), observer);
        },
        true);
}

void Online::start(NetGameMaker make, bool isVisit) {
    leave();
    isStarted = true;
    failure = std::make_shared<std::string>();
    services.sessionThread.post([&thread = services.sessionThread, &saver = services.autosaver,
                                 maker = std::move(make), error = failure,
                                 isVisit](Session& session) {
        NetOptions options;
        options.advance = [&saver](Session& played, std::span<const Input> tick) {
            saver.advance(played, tick, false, false);
        };
        if (isVisit) {
            saver.beginVisit(session);
        }
        try {
            thread.netGame = maker(session, std::move(options));
        } catch (const Error& cause) {
            *error = cause.what();
        }
    });
}

void Online::leave() {
    if (std::exchange(isStarted, false)) {
        services.sessionThread.post([&thread = services.sessionThread](Session& session) {
            if (const std::unique_ptr<NetGame> game = std::move(thread.netGame)) {
                game->leave(session);
            }
        });
    }
    latest = {};
    owesCopy = wasPlaying = wasPaused = hasShownEnding = false;
}

void Online::agree(bool keeps) {
    tell([keeps](NetGame& game) { game.agree(keeps); });
}

void Online::tell(std::function<void(NetGame& game)> task) {
    services.sessionThread.post(
        [&thread = services.sessionThread, run = std::move(task)](Session&) {
            if (thread.netGame) {
                run(*thread.netGame);
            }
        });
}

void Online::play(std::vector<Input> ticks, PlayerSet localPlayers) {
    post({std::move(ticks), localPlayers});
    hasPosted = true;
}

void Online::post(NetFrame frame) {
    const auto delay = static_cast<std::uint64_t>(services.settings.get().inputDelay);
    services.sessionThread.post(
        [&thread = services.sessionThread, given = std::move(frame), delay](Session& session) {
            if (thread.netGame) {
                thread.netGame->setUsualDelay(delay);
                thread.netGame->update(session, given);
            }
        });
}

void Online::update(const std::vector<StateId>& screens, PlayerSet localPlayers,
                    Navigator& navigator, const LaunchOptions& launch) {
    using Phase = NetStatus::Phase;
    using enum NetFrame::Place;
    SessionThread& thread = services.sessionThread;
    if (!isStarted || !thread.wait({})) {
        hasPosted = false;
        return;
    }
    const StateId bottom = screens.empty() ? StateId::title : screens.front();
    const bool isInLevel = bottom == StateId::play || bottom == StateId::finished;
    if (!std::exchange(hasPosted, false)) {
        const auto elsewhere = screens.empty() ? onTheWay : inMenus;
        post({{}, localPlayers, isInLevel || bottom == StateId::lobby ? inPlay : elsewhere});
        if (!thread.wait(std::chrono::milliseconds{5})) {
            return;
        }
    }
    latest = thread.view()->online.value_or(
        NetStatus{.phase = Phase::failed, .isHost = latest.isHost, .ending = *failure});
    wasPlaying = latest.phase == Phase::playing || (wasPlaying && latest.phase != Phase::lobby);
    if (screens.empty()) {
        return;
    }
    if (latest.isOver()) {
        followEnding(screens, navigator, launch);
    } else if (latest.phase == Phase::playing && bottom == StateId::lobby) {
        navigator.goTo(StateId::play);
    } else if (latest.phase == Phase::playing && bottom == StateId::play) {
        followPause(screens.back(), navigator);
    } else if (latest.phase != Phase::playing && isInLevel && !latest.isHost) {
        navigator.goTo(StateId::lobby);
    }
}

// Anybody may go on, but not while another is deep in the options. What it asks for counts as done,
// since a pause may be over before the next call.
void Online::followPause(StateId top, Navigator& navigator) {
    const bool isInMenu = top != StateId::play;
    const bool isPaused = latest.pausedBy.has_value();
    if (isPaused && !isInMenu && !wasPaused) {
        navigator.open(StateId::pause);
        wasPaused = true;
    } else if (!isPaused && top == StateId::pause && wasPaused) {
        navigator.close();
        wasPaused = false;
    } else {
        if (isPaused != isInMenu) {
            tell([isInMenu](NetGame& game) { game.pause(isInMenu); });
        }
        wasPaused = isInMenu;
    }
}

void Online::followEnding(const std::vector<StateId>& screens, Navigator& navigator,
                          const LaunchOptions& launch) {
    if (std::exchange(hasShownEnding, true)) {
        return;
    }
    if (launch.tickLimit && latest.phase == NetStatus::Phase::failed) {
        throw Error{latest.ending}; // nobody may be there to read it
    }
    if (launch.tickLimit) {
        navigator.quit();
    } else if (screens.back() != StateId::lobby) {
        latest.isHost ? navigator.open(StateId::lobby) : navigator.goTo(StateId::lobby);
    }
}

} // namespace graft::host
