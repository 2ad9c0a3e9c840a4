// Who is in a game online, and all that its players are told or asked outside a level.
#include "app/screens/dialog.hpp"
#include "app/together/screens.hpp"
#include "catalog/descriptions.hpp"

#include <graft/players.hpp>

#include <fmt/ranges.h>

namespace graft::host {
namespace {

class LobbyScreen final : public Dialog {
public:
    LobbyScreen(ScreenContext& shared, Window& desktop, const SaveStore& store, StateId bottom)
        : Dialog(shared), window(desktop), saves(store), below(bottom) {}

    void draw(Overlay& overlay) const override {
        Dialog::draw(overlay);
        const Rect& area = messageArea();
        float y = area.bottom() - 10 * static_cast<float>(roster.size());
        for (const messages::RosterEntry& entry : roster) {
            overlay.fillRounded({area.x + 30, y, 7, 7}, playerColor(entry.player).rgba);
            const Placeholder number{"number", entry.player + 1};
            overlay.text({area.x + 42, y},
                         entry.local ? tr("Player {number} (here)", {number})
                                     : tr("Player {number}", {number}),
                         colors::white);
            overlay.text({area.right() - 30, y}, stateOf(entry), colors::pebble, Align::right);
            y += 10;
        }
    }

private:
    using Phase = NetStatus::Phase;

    [[nodiscard]] const NetStatus& status() const { return context.online.status(); }

    [[nodiscard]] static std::string stateOf(const messages::RosterEntry& entry) {
        if (!entry.isReady) {
            return tr("getting ready");
        }
        return entry.player == 0 ? tr("host") : tr("ping {count} ms", {{"count", entry.ping}});
    }

    // A question may come up while the player is still jumping.
    [[nodiscard]] bool ignoresKeysAtFirst() const override { return below == StateId::lobby; }
    [[nodiscard]] bool canGoBack() const override { return below != StateId::lobby; }
    void goBack() override {
        if (status().isOver()) {
            context.online.leave();
        }
        context.navigator.close();
    }

    void layOut() override {
        if (!context.online.isOn() && !menu.items().empty()) {
            return; // it is on its way out
        }
        if (std::exchange(phase, status().phase) != status().phase) {
            menu.select(0);
        }
        if (context.online.takeInvitationToCopy()) {
            copy();
        }
        Contents contents{tr("Play together"), message(), rows(), 264};
        const bool listsPlayers = phase == Phase::lobby || phase == Phase::playing;
        roster = listsPlayers ? status().players : decltype(roster){};
        for (std::size_t i = 0; i < roster.size(); ++i) {
            contents.message += "\n ";
        }
        present(std::move(contents));
    }

    [[nodiscard]] std::string message() const {
        switch (phase) {
        case Phase::connecting:
            return tr("Connecting...");
        case Phase::asking:
            return tr("The host plays with what you do not have:") +
                   fmt::format("\n{}", fmt::join(status().missing, "\n"));
        case Phase::fetching:
            return tr("Getting it from the host: {size}",
                      {{"size", sizeText(status().fetchedBytes)}});
        case Phase::lobby:
        case Phase::playing:
            if (status().isHost) {
                return hasCopied ? tr("The invitation is copied. Send it to your friends.")
                                 : tr("Friends can come in at any time.");
            }
            return phase == Phase::lobby ? tr("Waiting for the host to start a level.") : " ";
        default:
            return status().ending;
        }
    }

    [[nodiscard]] std::vector<MenuRow> rows() {
        std::vector<MenuRow> all;
        if (phase == Phase::asking) {
            all.push_back(
                {Icon::mods, tr("Get it for this game"), [this] { context.online.agree(false); }});
            all.push_back(
                {Icon::folder, tr("Get it and keep it"), [this] { context.online.agree(true); }});
        }
        if (status().isOver() && context.online.hasPlayed() && view().level &&
            below == StateId::lobby) {
            all.push_back({Icon::play, tr("Play on alone"), [this] {
                               context.online.leave();
                               context.navigator.goTo(StateId::play);
                           }});
        }
        if (!status().invitation.empty() && !status().isOver()) {
            addHostsRows(all);
        }
        const std::string stop = status().isHost ? tr("Stop hosting") : tr("Leave the game");
        all.push_back({Icon::quit, status().isOver() ? tr("Back") : stop, [this] { leaveGame(); }});
        return all;
    }

    void addHostsRows(std::vector<MenuRow>& all) {
        if (below == StateId::title) {
            all.push_back({Icon::play, tr("Start"), [this] {
                               saves.get()->continuePoint
                                   ? context.transitions.continueGame()
                                   : context.transitions.playFirstUnfinished();
                           }});
            all.push_back(
                {Icon::levels, tr("World map"), [this] { context.transitions.showLevels(); }});
        }
        all.push_back({Icon::book, tr("Copy the invitation"), [this] { copy(); }});
    }

    void copy() {
        window.setClipboard(status().invitation);
        hasCopied = true;
    }

    void leaveGame() {
        const bool staysInOwnGame = status().isHost && canGoBack();
        context.online.leave();
        if (staysInOwnGame) {
            context.navigator.close();
        } else if (context.launch.isRecorded) {
            context.navigator.quit();
        } else {
            context.transitions.goHome();
        }
    }

    Window& window;
    const SaveStore& saves;
    StateId below;
    bool hasCopied = false;
    Phase phase = Phase::connecting;
    std::vector<messages::RosterEntry> roster;
};

} // namespace

std::unique_ptr<GameState> makeLobbyScreen(ScreenContext& context, Window& window,
                                           const SaveStore& saves, StateId below) {
    return std::make_unique<LobbyScreen>(context, window, saves, below);
}

} // namespace graft::host
