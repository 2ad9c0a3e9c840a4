// The objects that outlive the window. The GameManager hands each screen the ones that it uses.
#pragma once

#include "app/progress/autosaver.hpp"
#include "app/session_thread.hpp"
#include "os/folders.hpp"
#include "saves/profile.hpp"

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

} // namespace graft::host
