// A real `graft host` or `graft join`, with a home of its own, that runs beside the test.
#pragma once

#include "input/script.hpp"
#include "support/eventually.hpp"
#include "support/game.hpp"

#include <future>

namespace graft::host {

class PlayerProcess : public GameFixture {
public:
    void begin(Words arguments) {
        arguments.insert(arguments.end(), {"--headless", "--dump", "-", "--stats"});
        if (!keys.empty()) {
            arguments.insert(arguments.end(),
                             {"--input", scratch.write("keys.txt", scriptLines(keys)).string()});
        }
        arguments.insert(arguments.begin(),
                         {"timeout", std::to_string(secondsAllowed), program.string()});
        running = std::async(std::launch::async, [this, arguments] { return execute(arguments); });
    }

    /// Gives the invitation.
    std::string host(const std::string& level, Words more) {
        more.insert(more.begin(), {"host", level, "--listen", "127.0.0.1:0", "--invite", "invite"});
        begin(more);
        if (!eventually([&] { return fs::exists(scratch / "invite"); })) {
            throw std::runtime_error{outcome().errors};
        }
        const std::string line = readFile(scratch / "invite", mebibyte);
        return line.substr(0, line.find('\n'));
    }

    /// Waits until its standard error has the text.
    [[nodiscard]] bool comesToSay(std::string_view text) const {
        return eventually([&] {
            return fs::exists(scratch / ".errors") &&
                   readFile(scratch / ".errors", mebibyte).find(text) != std::string::npos;
        });
    }

    [[nodiscard]] const Outcome& outcome() const { return running.get(); }
    [[nodiscard]] std::string hash() const {
        return outcome().status == 0 || outcome().status == 3
                   ? outcome().dump().at("hash").get<std::string>()
                   : outcome().errors;
    }
    /// One of the figures of `--stats`.
    [[nodiscard]] double count(const std::string& name) const {
        return std::stod(
            outcome().errors.substr(outcome().errors.find(name + '=') + name.size() + 1));
    }

    std::vector<Input> keys;
    /// A host would wait for ever for a guest that has failed.
    int secondsAllowed = 180;

private:
    std::shared_future<Outcome> running;
};

} // namespace graft::host
