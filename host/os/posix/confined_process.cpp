#include "os/confined_process.hpp"

#include "os/posix/child.hpp"
#include "os/posix/handover.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace graft::host {

struct ConfinedProcess::Impl {
    // False if there was nothing to read.
    bool readOutput() {
        constexpr std::size_t mostKept = 1U << 18U;
        const std::size_t before = printed.size();
        if (output && !output->receive(printed)) {
            output.reset();
        }
        const bool hasRead = printed.size() > before;
        printed.resize(std::min(printed.size(), mostKept));
        return hasRead;
    }

    Channel channel;
    std::optional<Channel> output;
    std::string printed;
    std::optional<Child> child;
};

ConfinedProcess::ConfinedProcess(const fs::path& program, const Handover& given)
    : impl(std::make_unique<Impl>()) {
    const Descriptor file = openToRun(program.string());
    if (!file.isOpen()) {
        throwSystemError("cannot start " + program.string());
    }
    const int out = given.runsPlugins ? impl->output.emplace().theirs.get() : -1;
    std::vector<int> handed{-1, out, out, impl->channel.theirs.get(), out, file.get()};
    for (const SharedMemory* memory : given.memories) {
        handed.push_back(memory->handle().get());
    }
    static_assert(handover::firstMemory + Handover::mostMemories == handover::firstLibrary);
    for (const LibraryCopy* library : given.libraries) {
        handed.resize(std::max<std::size_t>(handed.size(), handover::firstLibrary), -1);
        handed.push_back(library->handle().get());
    }
    // Handles reach objects in no order, and with small pages each would miss the address cache.
    std::vector<std::string> settings;
    if (given.runsPlugins) {
        settings.emplace_back("GLIBC_TUNABLES=glibc.malloc.hugetlb=1");
    }
    impl->child.emplace(
        std::vector{pathOfDescriptor(handover::program), std::to_string(thisProcess())}, handed,
        settings);
    impl->channel.theirs = Descriptor{};
    if (impl->output) {
        impl->output->theirs = Descriptor{};
    }
}

ConfinedProcess::~ConfinedProcess() = default;

void ConfinedProcess::send(std::string_view& unsent) const {
    impl->channel.send(unsent);
}

bool ConfinedProcess::receive(std::string& into, bool hasUnsent,
                              std::chrono::milliseconds patience) {
    const std::array<const Channel*, 2> both{&impl->channel,
                                             impl->output ? &*impl->output : nullptr};
    waitFor(std::span{both}.first(impl->output ? 2 : 1), hasUnsent,
            static_cast<int>(patience.count()));
    impl->readOutput();
    return impl->channel.receive(into);
}

std::string ConfinedProcess::takeOutput() {
    for (int reads = 0; reads < 16 && impl->readOutput(); ++reads) {
    }
    return std::exchange(impl->printed, {});
}

bool ConfinedProcess::isSuspended() const {
    return impl->child->isStopped();
}

void ConfinedProcess::interrupt() const {
    impl->child->askToQuit();
}

std::string ConfinedProcess::end() {
    return impl->child->end();
}

} // namespace graft::host
