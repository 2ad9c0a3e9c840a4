// The seam between the shell and a world.
#pragma once

#include "model/fault.hpp"
#include "model/protocol.hpp"
#include "mods/plugin_file.hpp"

#include <chrono>
#include <functional>

namespace graft::host {

/// Text from one plugin's standard output or error.
struct Printed {
    std::string plugin;
    std::string text;
};

/// `load` and `run` throw a Fault if a plugin goes wrong, and the link is then of no more use.
class Link {
public:
    virtual ~Link() = default;

    /// Once, first.
    virtual LoadReply load() = 0;
    virtual Reply run(const RequestList& list) = 0;
    /// What has been printed since the last call.
    virtual std::vector<Printed> takePrinted() = 0;
};

struct LinkOptions {
    bool inProcess = false;
    fs::path program; ///< the `graft-world` to start
    std::chrono::milliseconds hangLimit{2000};
    /// For static initializers, registration, and the host's own work between callbacks.
    std::chrono::milliseconds loadLimit{10000};
    /// Called about 50 times a second while a reply is awaited, with the plugin that is running,
    /// if any. It may throw to give up.
    std::function<void(const std::string& plugin)> whileWaiting;
};

/// In a sandboxed process of its own, which ends when the calling thread does.
[[nodiscard]] std::unique_ptr<Link> linkToProcess(const std::vector<PluginPtr>& plugins,
                                                  const LinkOptions& options);
/// Unprotected: only the faults that the host can see for itself are survived.
[[nodiscard]] std::unique_ptr<Link> linkInProcess(const std::vector<PluginPtr>& plugins);

} // namespace graft::host
