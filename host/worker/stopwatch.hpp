// Times plugins' callbacks. It is outside the world, which has no clock.
#pragma once

#include "model/protocol.hpp"
#include "world/runtime.hpp"

#include <chrono>
#include <map>

namespace graft::host {

/// While it lives, time counts for the innermost callback, with what the host does at its request.
class Stopwatch final : public CallWatcher {
public:
    explicit Stopwatch(Runtime& timed) : runtime(timed) { runtime.watcher = this; }
    Stopwatch(const Stopwatch&) = delete;
    Stopwatch& operator=(const Stopwatch&) = delete;
    ~Stopwatch() override { runtime.watcher = nullptr; }

    void beforeSwitch(const CallStack& calls) override {
        const Time now = Time::clock::now();
        const std::chrono::duration<double> spent = now - std::exchange(since, now);
        if (calls.depth > 0) {
            const CallFrame& running = calls.frames[calls.depth - 1];
            // The host's own checks do not count toward a type's cost.
            if (running.type != nullptr && running.callback != Callback::hostCheck) {
                TypeTime& time = byType[running.type];
                (running.callback == Callback::render ? time.render : time.update) += spent.count();
            }
        }
    }

    [[nodiscard]] std::vector<TypeTime> times() const {
        std::vector<TypeTime> all;
        all.reserve(byType.size());
        for (const auto& [type, time] : byType) {
            all.push_back({type->name, time.update, time.render});
        }
        return all;
    }

    /// The type that has taken a third or more of the time so far, if one has.
    [[nodiscard]] const TypeInfo* busiest() const {
        const std::chrono::duration<double> all = Time::clock::now() - start;
        const TypeInfo* found = nullptr;
        double most = all.count() / 3;
        for (const auto& [type, time] : byType) {
            if (time.update + time.render > most) {
                found = type;
                most = time.update + time.render;
            }
        }
        return found;
    }

private:
    using Time = std::chrono::steady_clock::time_point;

    Runtime& runtime;
    Time start = Time::clock::now();
    Time since;
    std::map<const TypeInfo*, TypeTime> byType;
};

} // namespace graft::host
