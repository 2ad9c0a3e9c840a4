#include "base/text.hpp"
#include "cli/commands.hpp"
#include "link/protocol.hpp"
#include "link/world_process.hpp"

#include <iostream>

int main(int count, char** words) {
    using namespace graft::host;
    try {
        if (count == 3 && words[1] == worldProcessFlag) {
            serveShell(std::stoi(words[2]));
        }
        const std::variant<Arguments, ExitStatus> parsed = parseArguments(count, words);
        const auto* arguments = std::get_if<Arguments>(&parsed);
        return static_cast<int>(arguments != nullptr ? runCommand(*arguments)
                                                     : std::get<ExitStatus>(parsed));
    } catch (const std::exception& error) {
        std::cerr << "graft: " << printable(error.what(), 4000) << '\n';
        return static_cast<int>(ExitStatus::failed);
    }
}
