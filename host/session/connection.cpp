#include "session/connection.hpp"

#include "base/text.hpp"
#include "session/level_aliases.hpp"

#include <atomic>

namespace graft::host {
namespace {

std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

} // namespace

Connection::Connection(Roster& roster, const LinkOptions& options) : number(nextSerial()) {
    // A refused plugin has run code, and may have dependents: start again without it.
    while (!tryLoad(roster, options)) {
    }
}

bool Connection::tryLoad(Roster& roster, const LinkOptions& options) {
    const Lineup lineup = roster.lineup();
    loadOrder = lineup.loadOrder;
    quarantined.clear();
    for (const Standing& standing : lineup.all) {
        if (standing.status == Status::quarantined) {
            quarantined.push_back(standing.name());
        }
    }
    link.reset();
    link = options.inProcess ? linkInProcess(loadOrder) : linkToProcess(loadOrder, options);
    loaded = link->load();
    bool isWhole = true;
    for (std::size_t i = 0; i < loadOrder.size(); ++i) {
        if (const std::string& refusal = loaded.plugins[i].refusal; !refusal.empty()) {
            roster.mark(loadOrder[i], Status::refused, printable(refusal));
            isWhole = false;
        }
    }
    return isWhole;
}

RunReply Connection::run(const Scenario& scenario) {
    if (!scenario.level) {
        return {};
    }
    RunRequest request = scenario.request;
    if (request.beginning) {
        request.quarantined = quarantined;
        if (std::exchange(levelSent, scenario.level) != scenario.level) {
            request.level = withAliases(*scenario.level, loadOrder);
        }
    }
    RunReply reply = link->run(request);
    for (ImageRequest& image : reply.newImages) {
        if (imageRequests.size() < ImageRequest::mostPerWorld) {
            imageRequests.push_back(std::move(image));
        }
    }
    remember(scenario, reply);
    return reply;
}

void Connection::remember(const Scenario& scenario, const RunReply& reply) {
    constexpr std::size_t longestLife = std::size_t{5} * 60 * GRAFT_TICKS_PER_SECOND;
    const RunRequest& request = scenario.request;
    if (request.beginning) {
        lived = {scenario.level, {}};
        lived->request.beginning = request.beginning;
    }
    const bool hasOutsideCause =
        request.progress || request.edit || (request.beginning && request.beginning->keepsPlayer);
    if (hasOutsideCause && lived) {
        lived->request = {};
        lived->request.beginning.emplace().snapshot = reply.snapshot;
    } else if (lived && reply.error.empty() && lived->request.inputs.size() < longestLife) {
        std::copy_n(request.inputs.begin(), reply.ticksRun,
                    std::back_inserter(lived->request.inputs));
    } else {
        lived.reset();
    }
}

} // namespace graft::host
