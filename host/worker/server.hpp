// The world's side of the seam: it loads the plugins and answers requests.
#pragma once

#include "model/protocol.hpp"
#include "worker/image_ring.hpp"
#include "worker/solver/search.hpp"
#include "worker/stopwatch.hpp"
#include "world/world.hpp"

namespace graft::host {

class Server {
public:
    explicit Server(CallStack& stack, Runtime::FatalHandler onFault = nullptr);
    ~Server();

    /// Before `load`: how the world asks the shell something in the middle of a request.
    void connect(AskShell asker) { runtime.shell.connect(std::move(asker)); }

    LoadReply load(const std::vector<Library>& libraries);
    /// A snapshot that fits in `replyBuffer` is written there, and not in its result.
    Reply run(const RequestList& list, std::span<char> replyBuffer = {});
    /// By the last `run`.
    [[nodiscard]] std::size_t bytesInReplyBuffer() const { return replyBufferUsed; }

    /// 0 if there is no such object.
    [[nodiscard]] std::uint64_t idOf(graft_handle handle) const;

private:
    struct Libraries;

    PluginSummary loadOne(std::uint32_t plugin, const std::string& path);
    void startWorld(const requests::Start& request);
    [[nodiscard]] WorldStatus status();

    ResultOf<requests::Start> serve(const requests::Start& request);
    ResultOf<requests::Advance> serve(const requests::Advance& request);
    ResultOf<requests::SetProgress> serve(const requests::SetProgress& request);
    ResultOf<requests::ApplyEdit> serve(const requests::ApplyEdit& request);
    ResultOf<requests::Draw> serve(const requests::Draw& request);
    ResultOf<requests::TakeSnapshot> serve(const requests::TakeSnapshot& request);
    ResultOf<requests::Hash> serve(const requests::Hash& request);
    ResultOf<requests::ListObjects> serve(const requests::ListObjects& request);
    ResultOf<requests::Inspect> serve(const requests::Inspect& request);
    ResultOf<requests::ListPlaced> serve(const requests::ListPlaced& request);
    ResultOf<requests::ListArt> serve(const requests::ListArt& request);
    ResultOf<requests::Profile> serve(const requests::Profile& request);
    ResultOf<requests::Solve> serve(const requests::Solve& request);

    // In the order that they must be made; each may use those above it until it is destroyed.
    CallStack& calls;
    std::unique_ptr<Libraries> loaded;
    Runtime runtime;
    Level level;
    std::unique_ptr<World> world;
    ImageRing ring;
    std::optional<Search> search;
    std::optional<Stopwatch> stopwatch;
    std::size_t lastDrawCount = 0;
    std::span<char> snapshotRoom;
    std::size_t replyBufferUsed = 0;
    std::size_t imagesSent = 0;
};

} // namespace graft::host
