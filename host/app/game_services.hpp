// The objects that outlive the window. The GameManager hands each screen the ones that it uses.
#pragma once

#include "app/progress/autosaver.hpp"
#include "app/session_thread.hpp"
#include "os/folders.hpp"
#include "saves/profile.hpp"
#include "session/replay/input_source.hpp"

#include <cstdint>
#include <optional>

namespace graft::host {

struct GameServices {
    SessionThread& sessionThread;
    const LevelLoader& loader;
    Observer& observer;
    const Folders& folders;
    SettingsStore& settings;
    const SaveStore& saves;
    Autosaver& autosaver;
};

/// It runs on the session's thread, and may throw an Error.
using NetGameMaker = std::function<std::unique_ptr<NetGame>(Session& session, NetOptions options)>;

/// What the command line asked the window to do.
struct LaunchOptions {
    /// A script or a recording, which plays until it ends. The player then takes over. May be null.
    InputSource* inputSource = nullptr;
    bool quitsWithInputSource = false;
    std::optional<std::uint64_t> tickLimit{};
    /// A recording can follow the player from level to level, but not through the other screens.
    bool isRecorded = false;
    /// An author watches the game while typing in an editor, so losing the focus does not pause it.
    bool ignoresFocus = false;
    /// Each frame of play is one tick, and follows the last at once.
    bool isUnpaced = false;
    /// Recordings to race, whatever the options say.
    std::vector<std::string> ghosts{};
    PlayerSet localPlayers{};
    /// For `graft host` and `graft join`.
    NetGameMaker makeNetGame{};

    [[nodiscard]] bool isUnattended() const { return tickLimit || quitsWithInputSource; }
};

} // namespace graft::host
