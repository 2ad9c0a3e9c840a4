// A real `graft host` or `graft join`, with a home of its own, that runs beside the test.
#pragma once

#include "input/script.hpp"
#include "support/eventually.hpp"
#include "support/game.hpp"

#include <future>

namespace graft::host {

class PlayerProcess : public GameFixture {
public:
    /// `before` are words to run it with, such as a time limit.
    void begin(Words arguments, Words before = {}) {
        arguments.insert(arguments.end(), {"--headless", "--dump", "-", "--stats"});
        if (!keys.empty()) {
            arguments.insert(arguments.end(),
                             {"--input", scratch.write("keys.txt", scriptLines(keys)).string()});
        }
        before.push_back(program.string());
        before.insert(before.end(), arguments.begin(), arguments.end());
        running = std::async(std::launch::async, [this, before] { return execute(before); });
    }

    /// Gives the invitation.
    std::string host(const std::string& level, Words more, const Words& before = {}) {
        more.insert(more.begin(), {"host", level, "--listen", "127.0.0.1:0", "--invite", "invite"});
        begin(more, before);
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

private:
    std::shared_future<Outcome> running;
};

} // namespace graft::host
