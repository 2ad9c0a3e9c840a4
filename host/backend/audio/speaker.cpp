#include "backend/audio/audio_module.hpp"
#include "backend/audio/mixer_stream.hpp"
#include "os/posix/exit_handlers.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <future>
#include <thread>
#include <utility>

namespace graft::host {
namespace {

// OpenAL, ALSA and JACK each complain on standard error in their own way. This gives the calling
// thread, and those that it starts, a table of files of their own in which that leads nowhere, so
// no other thread's message is lost.
void silenceStandardError() {
    if (::unshare(CLONE_FILES) != 0 && ::close_range(3, ~0U, CLOSE_RANGE_UNSHARE) != 0) {
        return;
    }
    ::closefrom(3); // a copy of a pipe would keep its reader from seeing its end
    if (const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC); nowhere > STDERR_FILENO) {
        ::dup2(nowhere, STDERR_FILENO);
        ::close(nowhere);
    }
}

/// The device's files exist only on its thread, so it is opened and closed there.
class DeviceSpeaker final : public Speaker {
public:
    explicit DeviceSpeaker(Fill fill) : thread(&DeviceSpeaker::run, this, std::move(fill)) {}
    DeviceSpeaker(const DeviceSpeaker&) = delete;
    DeviceSpeaker& operator=(const DeviceSpeaker&) = delete;
    ~DeviceSpeaker() override {
        closing.set_value();
        thread.join();
    }

    [[nodiscard]] bool waitUntilOpen() { return opened.get_future().get(); }

private:
    void run(Fill fill) {
        silenceStandardError();
        MixerStream stream{std::move(fill)};
        // At exit, OpenAL 1.24 wakes a thread of its own through a file that only this one has, and
        // would wait for it for ever.
        skipExitHandlers();
        opened.set_value(stream.start());
        closing.get_future().wait();
    }

    std::promise<bool> opened;
    std::promise<void> closing;
    std::thread thread;
};

std::unique_ptr<Speaker> openDevice(Speaker::Fill fill) {
    auto speaker = std::make_unique<DeviceSpeaker>(std::move(fill));
    return speaker->waitUntilOpen() ? std::move(speaker) : nullptr;
}

} // namespace

extern "C" [[gnu::visibility("default")]] const AudioModule graftAudioModule{openDevice};

} // namespace graft::host
