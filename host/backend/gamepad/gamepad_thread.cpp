#include "backend/gamepad/gamepad_thread.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "input/pad_mappings.hpp"
#include "os/module.hpp"

#include <fmt/format.h>

#include <utility>

namespace graft::host {
namespace {

void addPlayersMappings(Gamepads& pads, const fs::path& file, const Warn& warn) {
    constexpr std::size_t mostWarnings = 3;
    std::vector<std::string> warnings;
    try {
        for (const std::string& line : parsePadMappings(readFile(file, 16 * mebibyte),
                                                        file.string(), pads.platform(), warnings)) {
            pads.addMapping(line);
        }
    } catch (const Error& error) {
        warnings.emplace_back(error.what());
    }
    if (const std::size_t count = warnings.size(); count > mostWarnings) {
        warnings.resize(mostWarnings);
        warnings.back() += fmt::format("; {} lines in all are left out", count);
    }
    for (const std::string& warning : warnings) {
        warn(warning);
    }
}

} // namespace

std::unique_ptr<Gamepads> openGamepads(const SdlModule& sdl, const Folders& folders,
                                       const Warn& warn) {
    const fs::path file = folders.settings / "gamecontrollerdb.txt";
    std::unique_ptr<Gamepads> pads =
        sdl.openGamepads([file, warn](const std::string& name, const std::string& guid) {
            warn(fmt::format("'{}' is not a known gamepad; to use it, add a line for {} to {}",
                             printable(name, 60), guid, file.string()));
        });
    if (!folders.settings.empty() && stampOf(file)) {
        addPlayersMappings(*pads, file, warn);
    }
    return pads;
}

GamepadThread::GamepadThread(const Folders& folders, const Warn& warn)
    : thread([this, folders, warn](const std::stop_token& stop) {
          // The first frame goes first: the graphics driver needs the same loader's lock.
          if (!sleep(std::chrono::milliseconds{150}, stop)) {
              return;
          }
          try {
              serve(*openGamepads(loadModule<SdlModule>(folders), folders, warn), stop);
          } catch (const std::runtime_error& error) {
              warn(fmt::format("gamepads will not work: {}", error.what()));
          }
      }) {}

std::optional<WindowEvent> GamepadThread::poll() {
    const std::scoped_lock lock{mutex};
    if (events.empty()) {
        return std::nullopt;
    }
    WindowEvent event = std::move(events.front());
    events.pop_front();
    return event;
}

void GamepadThread::rumble(const Rumble& rumble) {
    const std::scoped_lock lock{mutex};
    nextRumble = rumble;
}

void GamepadThread::serve(Gamepads& pads, const std::stop_token& stop) {
    constexpr std::chrono::milliseconds withPads{2};
    constexpr std::chrono::milliseconds withoutPads{100};
    do {
        const std::vector<WindowEvent> fresh = pads.poll(std::chrono::steady_clock::now());
        std::unique_lock lock{mutex};
        events.insert(events.end(), fresh.begin(), fresh.end());
        const std::optional<Rumble> wanted = std::exchange(nextRumble, std::nullopt);
        lock.unlock();
        if (wanted) {
            pads.rumble(*wanted);
        }
    } while (sleep(pads.isAnyPlugged() ? withPads : withoutPads, stop));
}

bool GamepadThread::sleep(std::chrono::milliseconds length, const std::stop_token& stop) {
    std::unique_lock lock{mutex};
    return !stopped.wait_for(lock, stop, length, [&] { return stop.stop_requested(); });
}

} // namespace graft::host
