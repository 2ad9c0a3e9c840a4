// How to play on one sofa, and the ways into a game online.
#include "app/screens/dialog.hpp"
#include "app/screens/text_entry.hpp"
#include "app/together/screens.hpp"

#include <boost/algorithm/string/trim.hpp>

namespace graft::host {
namespace {

class TogetherScreen final : public Dialog {
public:
    using Dialog::Dialog;

private:
    void layOut() override {
        const std::vector<std::string> keys =
            context.players.controlsOf(1).keysOf("jump", Device::keyboard);
        Contents contents{
            tr("Play together"),
            tr("At this computer, a friend joins any level with {key} on the keyboard, or {button} "
               "on another gamepad.",
               {{"key", keys.empty() ? "-" : tr(context.controls.label(keys.front()))},
                {"button", tr(context.controls.label(LocalPlayers::joinButton))}}),
            {},
            264};
        std::vector<MenuRow>& rows = contents.rows;
        addOnlineRows(rows);
        for (std::uint8_t player = 1; player < PlayerSet::most; ++player) {
            if (context.players.present().has(player)) {
                rows.push_back({Icon::quit, tr("Player {number} leaves", {{"number", player + 1}}),
                                [this, player] { context.players.leave(player); }});
            }
        }
        rows.push_back({Icon::pad, tr("The other players' controls..."), [this] {
                            context.chosenPlayer = 1;
                            context.navigator.open(StateId::controls);
                        }});
        rows.push_back(delayRow());
        if (!context.online.isOn()) {
            rows.push_back(rowThatOpens(Icon::options, tr("Relay..."), StateId::relay));
            const std::string& relay = context.settings.get().relay;
            rows.back().help =
                relay.empty() ? tr("For friends who are not on your network.") : relay;
        }
        present(std::move(contents));
    }

    void addOnlineRows(std::vector<MenuRow>& rows) {
        if (context.online.isOn()) {
            rows.push_back(rowThatOpens(Icon::heart, tr("Who is here..."), StateId::lobby));
            return;
        }
        rows.push_back({Icon::home, tr("Host a game online"),
                        [this] {
                            context.online.host();
                            context.navigator.open(StateId::lobby);
                        },
                        tr("It copies an invitation for you to send.")});
        rows.push_back(rowThatOpens(Icon::play, tr("Join a game online..."), StateId::invitation));
        rows.back().help = tr("Copy your friend's invitation first.");
    }

    MenuRow delayRow() {
        return {.icon = Icon::clock,
                .label = tr("Input delay"),
                .help = tr("In ticks. More makes far-away friends jump less."),
                .value = std::to_string(context.settings.get().inputDelay),
                .adjust = [this](int steps) {
                    context.settings.change([&](Settings& now) {
                        now.inputDelay =
                            std::clamp(now.inputDelay + steps, 0, Settings::longestInputDelay);
                    });
                }};
    }
};

class InvitationScreen final : public TextEntryScreen {
public:
    InvitationScreen(ScreenContext& shared, Window& desktop)
        : TextEntryScreen(shared, desktop, 400) {
        heading = tr("Join a game");
        prompt = tr("Paste the invitation that the host has sent you.");
        try {
            editText(text, {.text = parseInvitation(desktop.clipboard()).text()}, desktop, 400);
        } catch (const Error&) { // NOLINT(bugprone-empty-catch)
            // Whatever else has been copied is not to be shown.
        }
    }

private:
    void submit() override {
        context.online.join(parseInvitation(text));
        context.navigator.goTo(StateId::lobby);
    }
};

class RelayScreen final : public TextEntryScreen {
public:
    RelayScreen(ScreenContext& shared, Window& desktop) : TextEntryScreen(shared, desktop, 255) {
        heading = tr("Relay");
        prompt = tr("The games that you host go through this computer, where somebody runs graft "
                    "relay. Give its address and port, or nothing.");
        text = context.settings.get().relay;
    }

private:
    void submit() override {
        boost::trim(text, std::locale::classic());
        if (!text.empty()) {
            static_cast<void>(splitAddress(text));
        }
        context.settings.change([&](Settings& now) { now.relay = text; });
        context.navigator.close();
    }
};

} // namespace

std::unique_ptr<GameState> makeTogetherScreen(ScreenContext& context) {
    return std::make_unique<TogetherScreen>(context);
}

std::unique_ptr<GameState> makeInvitationScreen(ScreenContext& context, Window& window) {
    return std::make_unique<InvitationScreen>(context, window);
}

std::unique_ptr<GameState> makeRelayScreen(ScreenContext& context, Window& window) {
    return std::make_unique<RelayScreen>(context, window);
}

} // namespace graft::host
