#include "backend/audio/audio_player.hpp"

#include "backend/sdl/sdl_module.hpp"
#include "base/error.hpp"
#include "media/audio/audio_cache.hpp"
#include "media/audio/mixer.hpp"
#include "os/module.hpp"

#include <fmt/format.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

namespace graft::host {

class AudioPlayer::Impl {
public:
    /// What callers have asked for.
    struct Requests {
        std::vector<PluginPtr> plugins;
        AudioName music;
        Volumes volumes;
        bool isDucked = false;
        std::vector<SoundCue> sounds;
        bool isOpen = false; ///< while no device is, sounds are dropped: they would come late
    };

    Impl(Folders game, Observer& listener, const Volumes& volumes)
        : folders(std::move(game)), observer(listener), requests{.plugins = {},
                                                                 .music = {},
                                                                 .volumes = volumes,
                                                                 .sounds = {}},
          thread([this](const std::stop_token& stop) { run(stop); }) {}

    template <class Value> void set(Value Requests::*wish, const Value& value) {
        const std::scoped_lock lock{requestMutex};
        if (requests.*wish != value) {
            requests.*wish = value;
            requested.notify_all();
        }
    }

    void add(const std::vector<SoundCue>& sounds) {
        const std::scoped_lock lock{requestMutex};
        for (const SoundCue& sound : sounds) {
            if (requests.isOpen && requests.sounds.size() < Cues::mostSounds) {
                requests.sounds.push_back(sound);
                requested.notify_all();
            }
        }
    }

private:
    void run(const std::stop_token& stop) {
        if (std::unique_lock lock{requestMutex};
            !requested.wait(lock, stop, [this] { return requests.volumes.isAudible(); })) {
            return;
        }
        try {
            const auto& sdl = loadModule<SdlModule>(folders);
            // After a loss, the wait lets a sound server that is restarting come back first.
            do {
                if (const std::unique_ptr<Speaker> speaker = waitForSpeaker(sdl, stop)) {
                    playUntilLost(*speaker, stop);
                }
            } while (waitForNextLook(stop));
        } catch (const Error& error) {
            observer.notice(Severity::warning, fmt::format("the game is silent: {}", error.what()));
        }
    }

    /// False if it was cut short by `stop`.
    bool waitForNextLook(const std::stop_token& stop) {
        constexpr std::chrono::seconds betweenLooksAtTheDevice{2};
        std::unique_lock lock{requestMutex};
        return !stopped.wait_for(lock, stop, betweenLooksAtTheDevice,
                                 [&] { return stop.stop_requested(); });
    }

    /// Null if it was cut short by `stop`.
    std::unique_ptr<Speaker> waitForSpeaker(const SdlModule& sdl, const std::stop_token& stop) {
        const auto open = [&] {
            return sdl.openSpeaker([this](std::span<std::int16_t> samples) { fill(samples); });
        };
        std::unique_ptr<Speaker> speaker = open();
        if (!speaker) {
            observer.notice(Severity::info, "there is no audio device, so the game is silent");
        }
        while (!speaker && waitForNextLook(stop)) {
            speaker = open();
        }
        return speaker;
    }

    void playUntilLost(const Speaker& speaker, const std::stop_token& stop) {
        set(&Requests::isOpen, true);
        // A long tune takes a while to read, and no jump should wait for it.
        std::jthread music{[this](const std::stop_token& done) { serveMusic(done); }};
        std::jthread sounds{[this](const std::stop_token& done) { serveSounds(done); }};
        while (waitForNextLook(stop) && !speaker.isLost()) {
        }
        set(&Requests::isOpen, false);
        music.request_stop();
        sounds.request_stop();
        if (stop.stop_requested()) {
            fadeOut();
        }
    }

    AudioCache cacheOf(AudioKind kind) {
        return {kind, folders,
                [this](const std::string& text) { observer.notice(Severity::warning, text); }};
    }

    void serveSounds(const std::stop_token& stop) {
        AudioCache cache = cacheOf(AudioKind::sound);
        std::unique_lock lock{requestMutex};
        while (requested.wait(lock, stop, [this] { return !requests.sounds.empty(); }) &&
               !stop.stop_requested()) {
            const std::vector<SoundCue> sounds = std::exchange(requests.sounds, {});
            const std::vector<PluginPtr> plugins = requests.plugins;
            lock.unlock();
            for (const SoundCue& cue : sounds) {
                const ClipPtr clip = cache.fetch(cue.sound, plugins, stop);
                const std::scoped_lock mixing{mixerMutex};
                mixer.play(clip, cue.volume, cue.pitch, cue.pan);
            }
            lock.lock();
        }
    }

    void serveMusic(const std::stop_token& stop) {
        constexpr std::chrono::milliseconds betweenLooksAtTheFile{300};
        AudioCache cache = cacheOf(AudioKind::music);
        AudioName playing;
        std::unique_lock lock{requestMutex};
        while (!stop.stop_requested()) {
            const AudioName wanted = requests.music;
            const std::vector<PluginPtr> plugins = requests.plugins;
            lock.unlock();
            const ClipPtr clip = wanted.name.empty() ? nullptr : cache.fetch(wanted, plugins, stop);
            if (const std::scoped_lock mixing{mixerMutex}; !stop.stop_requested()) {
                mixer.setMusic(clip, std::exchange(playing, wanted) == wanted);
            }
            lock.lock();
            requested.wait_for(lock, stop, betweenLooksAtTheFile,
                               [&] { return requests.music != wanted; });
        }
    }

    // To close the device in the middle of a wave would click. This also lets it play what it
    // holds.
    void fadeOut() {
        set(&Requests::volumes, {.master = 0});
        if (hasSounded) {
            std::this_thread::sleep_for(std::chrono::milliseconds{150});
        }
    }

    void fill(std::span<std::int16_t> samples) {
        static_assert(Speaker::framesPerFill % Mixer::Block{}.size() == 0);
        std::unique_lock lock{requestMutex};
        const Volumes volumes = requests.volumes;
        const bool isDucked = requests.isDucked;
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
    std::mutex requestMutex; ///< never held for long, so that callers do not wait
    std::condition_variable_any requested;
    std::condition_variable_any stopped;
    Requests requests;
    std::mutex mixerMutex;
    Mixer mixer;
    std::atomic<bool> hasSounded = false;
    std::jthread thread; ///< last, since it uses the rest
};

AudioPlayer::AudioPlayer(const Folders& folders, Observer& observer, const Volumes& volumes)
    : impl(std::make_unique<Impl>(folders, observer, volumes)) {}

AudioPlayer::~AudioPlayer() = default;

void AudioPlayer::setPlugins(const std::vector<PluginPtr>& plugins) {
    impl->set(&Impl::Requests::plugins, plugins);
}

void AudioPlayer::setMusic(const AudioName& music) {
    impl->set(&Impl::Requests::music, music);
}

void AudioPlayer::setVolumes(const Volumes& volumes) {
    impl->set(&Impl::Requests::volumes, volumes);
}

void AudioPlayer::setDucked(bool isDucked) {
    impl->set(&Impl::Requests::isDucked, isDucked);
}

void AudioPlayer::play(const std::vector<SoundCue>& sounds) {
    impl->add(sounds);
}

void AudioPlayer::play(const std::string& name) {
    impl->add({SoundCue{.sound = {{}, name}}});
}

} // namespace graft::host
