// A game with other computers. The host puts every player's keys in order, and a tick is confirmed
// once it has all of them. The session runs only confirmed ticks, and a Predictor shows the rest.
#pragma once

#include "input/script.hpp"
#include "net/input_log.hpp"
#include "net/net_status.hpp"
#include "net/transport/socket_thread.hpp"
#include "session/prediction/predictor.hpp"
#include "session/session.hpp"

namespace graft::host {

struct NetOptions {
    std::optional<std::uint64_t> inputDelay{}; ///< in ticks, in place of the usual one
    std::optional<std::uint64_t> tickLimit{};
    /// In place of the keys. It is for the ticks of the game, so the delay does not shift it.
    std::optional<Script> script{};
    /// Runs one confirmed tick, if something must know of each.
    std::function<void(Session& session, std::span<const Input> tick)> advance{};
};

class NetGame {
public:
    static constexpr std::uint64_t mostPredicted = 8;
    /// So often, the hashes are compared and the Predictor starts afresh.
    static constexpr std::uint64_t checkInterval = 30;
    /// The others wait so long for a player who has fallen silent.
    static constexpr std::chrono::seconds longestSilence{5};

    NetGame(const NetGame&) = delete;
    NetGame& operator=(const NetGame&) = delete;
    virtual ~NetGame() = default;

    /// Call it in each frame. It may throw WorldLost.
    void update(Session& session, const NetFrame& frame);
    /// Says goodbye. The session keeps its confirmed world.
    void leave(Session& session);
    virtual void pause(bool isPaused) = 0;
    /// To fetching what is missing.
    virtual void agree(bool /*keeps*/) {}
    /// The player's setting, in ticks.
    void setUsualDelay(std::uint64_t ticks) { usualDelay = ticks; }

    [[nodiscard]] const NetStatus& status() const { return now; }
    /// Null unless it has a world to show in place of the session's.
    [[nodiscard]] Predictor* prediction();

protected:
    NetGame(NetOptions chosen, Observer& listener)
        : options(std::move(chosen)), observer(listener) {}

    virtual void receive(Session& session, const NetFrame& frame) = 0;
    /// Runs the ticks that are confirmed, up to the present.
    virtual void confirm(Session& session, const NetFrame& frame) = 0;
    /// The ticks before this one have all their keys.
    [[nodiscard]] virtual std::uint64_t settledTicks() const = 0;
    virtual void sendKeys(const messages::Keys& keys) = 0;
    virtual void flush() = 0;
    virtual void sayGoodbye(Session& session) = 0;

    void runConfirmedTick(Session& session);
    /// Call it before the session's world is changed other than by a tick, and `showAfresh` after.
    void predict();
    void showAfresh(Session& session, bool goesOn);
    void setRoster(std::vector<messages::RosterEntry> players);
    /// Throws an Error if the script has an action that the log has no name for.
    void checkScript() const;
    void end(Session& session, NetStatus::Phase phase, std::string ending = {});
    [[nodiscard]] std::uint64_t lastTick() const;

    NetOptions options;
    Observer& observer;
    NetStatus now;
    InputLog log;
    std::uint64_t confirmed = 0; ///< the ticks that the session has run
    std::uint64_t present = 0;   ///< the ticks that have been shown
    std::uint64_t keyed = 0;     ///< the ticks for which this computer's keys have been sent

private:
    void advanceClock(const NetFrame& frame);
    void noteKeys(const Input& fresh);
    void keyTicks(PlayerSet localPlayers);

    std::uint64_t usualDelay = 0;
    Input keys; ///< for the next tick that is keyed
    Predictor predictor;
    std::uint64_t predictedFrom = 0;
    NetTime flushedAt{};
};

} // namespace graft::host
