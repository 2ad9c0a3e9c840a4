#include "os/parent_process.hpp"

#include "os/win32/process/handover.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

namespace graft::host {
namespace {

using handover::Argument;

std::array<int, handover::argumentCount> givenNumbers{};

} // namespace

int handover::given(Argument argument) {
    return givenNumbers.at(static_cast<std::size_t>(argument));
}

// The game's job object ties this process's life to the game's.
void parent::connect(int count, char** words) {
    if (static_cast<std::size_t>(count) != givenNumbers.size() + 1) {
        static_cast<void>(std::fputs("This is a part of Graft. Run graft instead.\n", stderr));
        std::_Exit(2);
    }
    std::transform(words + 1, words + count, givenNumbers.begin(), [](const char* word) {
        return static_cast<int>(std::strtol(word, nullptr, 10));
    });
    // Nobody would see a dialog, and it would wait for ever.
    ::SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    ::SetEvent(handover::givenHandle(Argument::startedEvent));
}

bool parent::receive(std::string& bytes) {
    constexpr std::size_t mostAtOnce = 1U << 24U;
    DWORD count = 0;
    for (std::size_t filled = 0; filled < bytes.size(); filled += count) {
        const auto wanted = static_cast<DWORD>(std::min(bytes.size() - filled, mostAtOnce));
        if (::ReadFile(handover::givenHandle(Argument::channel), bytes.data() + filled, wanted,
                       &count, nullptr) == 0) {
            return false;
        }
    }
    return true;
}

void parent::send(std::string_view bytes) {
    writeAll(handover::givenHandle(Argument::channel), bytes);
}

SystemHandle parent::takeMemory(std::size_t index) {
    return SystemHandle{givenNumbers.at(static_cast<std::size_t>(Argument::firstMemory) + index)};
}

} // namespace graft::host
