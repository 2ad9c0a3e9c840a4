// The world's side of the seam: it loads the plugins and answers requests.
#pragma once

#include "link/protocol.hpp"
#include "search/search.hpp"
#include "world/world.hpp"

namespace graft::host {

class Server {
public:
    explicit Server(CallStack& stack, Runtime::FatalHandler onFault = nullptr);
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;
    ~Server();

    LoadReply load(const std::vector<Library>& libraries);
    /// A snapshot that fits on `tray` is written there, and not in the reply.
    RunReply run(const RunRequest& request, std::span<char> tray = {});
    /// By the last `run`.
    [[nodiscard]] std::size_t bytesOnTray() const { return trayUsed; }

    /// 0 if there is no such object.
    [[nodiscard]] std::uint64_t idOf(graft_handle handle) const;

private:
    struct Libraries;

    PluginSummary loadOne(std::uint32_t plugin, const std::string& path);
    void begin(const RunRequest& request);
    void runTicks(const RunRequest& request, RunReply& reply);
    void takeSnapshot(std::span<char> tray, RunReply& reply);
    void describeState(const RunRequest& request, RunReply& reply);

    // In the order that they must be made; each may use those above it until it is destroyed.
    CallStack& calls;
    std::unique_ptr<Libraries> loaded;
    Runtime runtime;
    Level level;
    std::unique_ptr<World> world;
    std::optional<Search> search;
    Frame frame;
    std::size_t trayUsed = 0;
    std::size_t imagesSent = 0;
};

} // namespace graft::host
