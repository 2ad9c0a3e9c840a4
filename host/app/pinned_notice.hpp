// A notice that stays in the window for as long as it is true.
#pragma once

#include <mutex>
#include <string>

namespace graft::host {

/// Safe to use from any thread.
class PinnedNotice {
public:
    /// Empty takes it down.
    void set(std::string words) {
        const std::scoped_lock lock{mutex};
        text = std::move(words);
    }
    [[nodiscard]] std::string get() const {
        const std::scoped_lock lock{mutex};
        return text;
    }

private:
    mutable std::mutex mutex;
    std::string text;
};

} // namespace graft::host
