#include "backend/audio_bench.hpp"
#include "backend/sdl/sdl_devices.hpp"
#include "os/posix/descriptor.hpp"
#include "support/eventually.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(posixDevices, AudioBench)

BOOST_AUTO_TEST_CASE(aSoundMayNotBeALinkOutOfItsMod) {
    fs::create_directory(scratch / "мій mod/sounds");
    fs::create_symlink(scratch.write("secret.sfx", "sine"), scratch / "мій mod/sounds/link.sfx");
    BOOST_TEST(!fetch("link"));
    BOOST_TEST_REQUIRE(told().size() == 1U);
    BOOST_TEST(has(told()[0], "only files inside its own folder"), told()[0]);
}

BOOST_AUTO_TEST_CASE(theProgramDoesNotLinkTheAudioLibraries) {
    const std::string libraries = execute({"ldd", program.string()}).out;
    BOOST_TEST(has(libraries, "libc.so"));
    for (const char* library : {"SDL2", "asound", "sndfile", "vorbis", "libdw"}) {
        BOOST_TEST(!has(libraries, library), library);
    }
}

BOOST_AUTO_TEST_CASE(alsaDoesNotComplainOfAMissingDevice) {
    setenv("SDL_AUDIODRIVER", "alsa", 1);
    setenv("AUDIODEV", "missing", 1);
    const Descriptor realErrors{dup(STDERR_FILENO)};
    dup2(Descriptor{open(scratch.write("errors", "").c_str(), O_WRONLY)}.get(), STDERR_FILENO);
    AudioPlayer{folders, *this}.play("jump");
    dup2(realErrors.get(), STDERR_FILENO);
    BOOST_TEST(readFile(scratch / "errors", mebibyte) == "");
    BOOST_TEST(told() == Words{"there is no audio device, so the game is silent"});
}

// SDL takes the first device for unplugged when a write to it fails.
BOOST_AUTO_TEST_CASE(musicEditsAndEffectsAreHeardOnTheDeviceThatFollowsALostOne) {
    fs::create_directory(device.parent_path());
    BOOST_TEST_REQUIRE(::mkfifo(device.c_str(), 0600) == 0);
    std::optional<Descriptor> listener{::open(device.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    putDrone("A4");
    put("sounds/beep.sfx", "sine pitch=2000 length=1");
    AudioPlayer audioPlayer{folders, *this};
    audioPlayer.setPlugins(plugins);
    audioPlayer.setMusic({{}, "drone"});
    char heard = 0;
    BOOST_TEST_REQUIRE(eventually([&] { return ::read(listener->get(), &heard, 1) == 1; }));
    fs::remove(device);
    listener.reset();
    BOOST_TEST(eventually([&] { return std::abs(latelyHeard(440) - 0.3) < 0.01; }));
    putDrone("A5 -");
    BOOST_TEST(eventually([&] { return latelyHeard(880) > 0.1; }));
    BOOST_TEST(eventually([&] {
        audioPlayer.play({{.sound = {"mod", "beep"}}});
        return latelyHeard(2000) > 0.1;
    }));
    BOOST_TEST(told().empty());
}

BOOST_AUTO_TEST_CASE(sdlLeavesTheSignalsAlone) {
    const std::unique_ptr<Gamepads> pads = openSdlGamepads({});
    for (const int signal : {SIGINT, SIGTERM}) {
        struct sigaction action {};
        ::sigaction(signal, nullptr, &action);
        BOOST_TEST((action.sa_handler == SIG_DFL || action.sa_handler == SIG_IGN));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
