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
    /// It leaves the reply's snapshot to the caller, who knows where that has to go.
    RunReply run(const RunRequest& request);
    /// Of the last `run`, if that asked for one and has a world.
    [[nodiscard]] std::optional<Snapshot> takeSnapshot() { return std::exchange(snapshot, {}); }

    /// 0 if there is no such object.
    [[nodiscard]] std::uint64_t idOf(graft_handle handle) const;

private:
    struct Libraries;

    PluginSummary loadOne(std::uint32_t plugin, const std::string& path);
    void begin(const RunRequest& request);
    void runTicks(const RunRequest& request, RunReply& reply);
    void describeState(const RunRequest& request, RunReply& reply);

    // In the order that they must be made; each may use those above it until it is destroyed.
    CallStack& calls;
    std::unique_ptr<Libraries> loaded;
    Runtime runtime;
    Level level;
    std::unique_ptr<World> world;
    std::optional<Search> search;
    Frame frame;
    std::optional<Snapshot> snapshot;
    std::size_t imagesSent = 0;
};

} // namespace graft::host
