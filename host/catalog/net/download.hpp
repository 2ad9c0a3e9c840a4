// Fetches a file within limits of size and time, and says plainly why it could not.
#pragma once

#include "os/folders.hpp"

#include <chrono>
#include <functional>
#include <stop_token>

namespace graft::host {

/// How the caller follows work that may take long, and breaks it off.
struct Transfer {
    std::stop_token stop{};
    /// `total` is 0 if it is not known.
    std::function<void(std::uint64_t done, std::uint64_t total)> onProgress{};
    /// A server is given up once it takes this long over `leastStep` bytes.
    std::chrono::milliseconds patience = std::chrono::seconds{15};
    static constexpr std::size_t leastStep = 16384;

    /// Throws Stopped if the caller or the system has asked for that.
    void throwIfStopped() const;
};

struct WantedFile {
    std::string url;
    std::size_t limit = 0;
    /// It is given all that has come so far, and throws an Error if that cannot be the file.
    std::function<void(std::string_view start)> checkStart{};
};

/// Throws an Error that starts with the address, or Stopped.
[[nodiscard]] std::string download(const Folders& folders, const WantedFile& wanted,
                                   const Transfer& transfer);

/// A file's name as one part of an address.
[[nodiscard]] std::string percentEncoded(std::string_view name);

} // namespace graft::host
