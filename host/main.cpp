#include "base/text.hpp"
#include "cli/commands.hpp"
#include "link/protocol.hpp"
#include "link/world_process.hpp"
#include "platform/process/heap.hpp"

#include <cstdlib>
#include <iostream>

// NOLINTNEXTLINE(bugprone-exception-escape)
int main(int count, char** words) {
    using namespace graft::host;
    keepFreedMemory();
    // Outside the try block. An exception from a static initializer, or from a callback whose
    // noexcept g++ 12 has lost, must find no handler: it is then reported with its stack.
    if (count == 3 && words[1] == worldProcessFlag) {
        serveShell(static_cast<int>(std::strtol(words[2], nullptr, 10)));
    }
    try {
        const std::variant<Arguments, ExitStatus> parsed = parseArguments(count, words);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? runCommand(*arguments)
                                                     : std::get<ExitStatus>(parsed));
    } catch (const std::exception& error) {
        std::cerr << "graft: " << printable(error.what(), 4000) << '\n';
        return static_cast<int>(ExitStatus::failed);
    }
}
