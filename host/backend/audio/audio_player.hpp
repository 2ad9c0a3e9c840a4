// All that the game sees of sound.
#pragma once

#include "model/cues.hpp"
#include "model/volumes.hpp"
#include "os/folders.hpp"
#include "session/observer.hpp"

#include <memory>
#include <string>
#include <vector>

namespace graft::host {

/// Any thread may call it, and no call waits for the device, a file or the synthesiser: they have
/// threads of their own. With no audio device it gives one notice, and waits for one.
class AudioPlayer {
public:
    /// `observer` is called from those threads. The device is left alone until a volume is up.
    AudioPlayer(const Folders& folders, Observer& observer, const Volumes& volumes = {});
    AudioPlayer(const AudioPlayer&) = delete;
    AudioPlayer& operator=(const AudioPlayer&) = delete;
    ~AudioPlayer();

    /// Those whose folders may hold sounds and music. The setters are cheap to call every frame.
    void setPlugins(const std::vector<PluginPtr>& plugins);
    /// Cross-fades to it, unless it is already playing.
    void setMusic(const AudioName& music);
    void setVolumes(const Volumes& volumes);
    /// Turns the music down, as under a pause menu.
    void setDucked(bool isDucked);

    void play(const std::vector<SoundCue>& sounds);
    /// One of the game's own: `menu-move`.
    void play(const std::string& name);

private:
    class Impl;
    std::unique_ptr<Impl> impl;
};

} // namespace graft::host
