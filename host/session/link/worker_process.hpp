// The process that the game's own world runs in. It starts when it is needed, and ends at a fault.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

class WorkerProcess {
public:
    WorkerProcess(PluginSet chosen, LinkOptions link)
        : plugins(std::move(chosen)), options(std::move(link)) {}

    // As a Connection's, but after a Fault the next `play` starts another process.
    Reply play(Scenario scenario) {
        return use([&] { return running->play(std::move(scenario)); });
    }
    Reply run(const RequestList& list) {
        return use([&] { return running->run(list); });
    }

    void stop() { running.reset(); }

    [[nodiscard]] bool isRunning() const { return running.has_value(); }
    /// Only while it runs.
    [[nodiscard]] Connection& connection() { return *running; }
    /// `Connection::history` of the last process that failed.
    [[nodiscard]] const std::optional<Route>& lastHistory() const { return historyOfFailed; }

    PluginSet plugins; ///< those that the next process loads

private:
    template <class Call> Reply use(const Call& call) {
        try {
            if (!running) {
                running.emplace(plugins, options);
            }
            return call();
        } catch (...) {
            historyOfFailed = running ? running->history() : std::nullopt;
            stop();
            throw;
        }
    }

    LinkOptions options;
    std::optional<Connection> running;
    std::optional<Route> historyOfFailed;
};

} // namespace graft::host
