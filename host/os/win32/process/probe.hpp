// How a confined process proves that it is: it fails to reach a file and a socket that the game
// has set up, and that any other program of the user's could reach.
#pragma once

#include "os/temporary_folder.hpp"

#include <cstdint>
#include <string>

namespace graft::host {

/// The game's side. Nothing is ever accepted on the socket, or read from it.
class ProbeTargets {
public:
    /// Throws an Error if the file cannot be made.
    ProbeTargets();
    ProbeTargets(const ProbeTargets&) = delete;
    ProbeTargets& operator=(const ProbeTargets&) = delete;
    ~ProbeTargets();

    [[nodiscard]] fs::path file() const { return folder / "probe"; }
    /// 0 if no socket could be made.
    [[nodiscard]] std::uint16_t port() const { return boundPort; }

private:
    TemporaryFolder folder;
    std::uintptr_t listener;
    std::uint16_t boundPort = 0;
};

/// The confined process's side. Says what it could reach, or nothing if it is proven confined.
[[nodiscard]] std::string probeConfinement(const fs::path& file, std::uint16_t port);

} // namespace graft::host
