#include "audio/jukebox.hpp"

#include "audio/audio_shelf.hpp"
#include "audio/mixer.hpp"
#include "base/error.hpp"
#include "platform/audio/audio_module.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace graft::host {

class Jukebox::Workings {
public:
    /// What callers have asked for.
    struct Wishes {
        std::vector<PluginPtr> plugins;
        AudioName music;
        Volumes volumes;
        bool isDucked = false;
        std::vector<SoundCue> sounds;
        bool isOpen = false; ///< until the device is, sounds are dropped: they would come late
    };

    Workings(Folders game, Observer& listener, const Volumes& volumes)
        : folders(std::move(game)),
          observer(listener), wishes{.plugins = {}, .music = {}, .volumes = volumes, .sounds = {}},
          thread([this](const std::stop_token& stop) { run(stop); }) {}

    template <class Value> void set(Value Wishes::*wish, const Value& value) {
        const std::scoped_lock lock{wishMutex};
        if (wishes.*wish != value) {
            wishes.*wish = value;
            wished.notify_all();
        }
    }

    void add(const std::vector<SoundCue>& sounds) {
        const std::scoped_lock lock{wishMutex};
        for (const SoundCue& sound : sounds) {
            if (wishes.isOpen && wishes.sounds.size() < Cues::mostSounds) {
                wishes.sounds.push_back(sound);
                wished.notify_all();
            }
        }
    }

private:
    void run(const std::stop_token& stop) {
        if (std::unique_lock lock{wishMutex};
            !wished.wait(lock, stop, [this] { return wishes.volumes.isAudible(); })) {
            return;
        }
        try {
            const std::unique_ptr<Speaker> speaker = loadAudioModule(folders).openSpeaker(
                [this](std::span<std::int16_t> samples) { fill(samples); });
            if (!speaker) {
                observer.notice(Severity::info, "there is no audio device, so the game is silent");
                return;
            }
            set(&Wishes::isOpen, true);
            // A long tune takes a while to read, and no jump should wait for it.
            std::jthread musician{[this](const std::stop_token& done) { serveMusic(done); }};
            serveSounds(stop);
            musician.request_stop();
            fadeOut();
        } catch (const Error& error) {
            observer.notice(Severity::warning, fmt::format("the game is silent: {}", error.what()));
        }
    }

    AudioShelf shelfOf(AudioKind kind) {
        return {kind, folders,
                [this](const std::string& text) { observer.notice(Severity::warning, text); }};
    }

    void serveSounds(const std::stop_token& stop) {
        AudioShelf shelf = shelfOf(AudioKind::sound);
        std::unique_lock lock{wishMutex};
        while (wished.wait(lock, stop, [this] { return !wishes.sounds.empty(); }) &&
               !stop.stop_requested()) {
            const std::vector<SoundCue> sounds = std::exchange(wishes.sounds, {});
            const std::vector<PluginPtr> plugins = wishes.plugins;
            lock.unlock();
            for (const SoundCue& cue : sounds) {
                const ClipPtr clip = shelf.fetch(cue.sound, plugins, stop);
                const std::scoped_lock mixing{mixerMutex};
                mixer.play(clip, cue.volume, cue.pitch, cue.pan);
            }
            lock.lock();
        }
    }

    void serveMusic(const std::stop_token& stop) {
        constexpr std::chrono::milliseconds betweenLooksAtTheFile{300};
        AudioShelf shelf = shelfOf(AudioKind::music);
        AudioName playing;
        std::unique_lock lock{wishMutex};
        while (!stop.stop_requested()) {
            const AudioName wanted = wishes.music;
            const std::vector<PluginPtr> plugins = wishes.plugins;
            lock.unlock();
            const ClipPtr clip = wanted.name.empty() ? nullptr : shelf.fetch(wanted, plugins, stop);
            if (const std::scoped_lock mixing{mixerMutex}; !stop.stop_requested()) {
                mixer.setMusic(clip, std::exchange(playing, wanted) == wanted);
            }
            lock.lock();
            wished.wait_for(lock, stop, betweenLooksAtTheFile,
                            [&] { return wishes.music != wanted; });
        }
    }

    // To close the device in the middle of a wave would click. This also lets it play what it
    // holds.
    void fadeOut() {
        set(&Wishes::volumes, {.master = 0});
        if (hasSounded) {
            std::this_thread::sleep_for(std::chrono::milliseconds{150});
        }
    }

    void fill(std::span<std::int16_t> samples) {
        static_assert(Speaker::framesPerFill % Mixer::Block{}.size() == 0);
        std::unique_lock lock{wishMutex};
        const Volumes volumes = wishes.volumes;
        const bool isDucked = wishes.isDucked;
        lock.unlock();
        const std::scoped_lock mixing{mixerMutex};
        mixer.setVolumes(volumes, isDucked);
        for (auto sample = samples.begin(); sample != samples.end();) {
            for (const Stereo& frame : mixer.next()) {
                *sample++ = toPcm(frame.left);
                *sample++ = toPcm(frame.right);
            }
        }
        hasSounded = hasSounded || std::ranges::any_of(samples, std::identity{});
    }

    Folders folders;
    Observer& observer;
    std::mutex wishMutex; ///< never held for long, so that callers do not wait
    std::condition_variable_any wished;
    Wishes wishes;
    std::mutex mixerMutex;
    Mixer mixer;
    std::atomic<bool> hasSounded = false;
    std::jthread thread; ///< last, since it uses the rest
};

Jukebox::Jukebox(const Folders& folders, Observer& observer, const Volumes& volumes)
    : workings(std::make_unique<Workings>(folders, observer, volumes)) {}

Jukebox::~Jukebox() = default;

void Jukebox::setPlugins(const std::vector<PluginPtr>& plugins) {
    workings->set(&Workings::Wishes::plugins, plugins);
}

void Jukebox::setMusic(const AudioName& music) {
    workings->set(&Workings::Wishes::music, music);
}

void Jukebox::setVolumes(const Volumes& volumes) {
    workings->set(&Workings::Wishes::volumes, volumes);
}

void Jukebox::setDucked(bool isDucked) {
    workings->set(&Workings::Wishes::isDucked, isDucked);
}

void Jukebox::play(const std::vector<SoundCue>& sounds) {
    workings->add(sounds);
}

void Jukebox::play(const std::string& name) {
    workings->add({SoundCue{.sound = {{}, name}}});
}

} // namespace graft::host
