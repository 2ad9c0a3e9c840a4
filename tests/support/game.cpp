#include "support/game.hpp"

#include <set>

namespace graft::host {

nlohmann::json Outcome::dump() const {
    if (out.empty()) {
        throw std::runtime_error{"there is no dump: " + errors};
    }
    return nlohmann::json::parse(out);
}

std::vector<nlohmann::json> Outcome::all(const std::string& type) const {
    std::vector<nlohmann::json> objects = dump().at("objects");
    std::erase_if(objects, [&](const nlohmann::json& object) { return object["type"] != type; });
    return objects;
}

nlohmann::json Outcome::one(const std::string& type) const {
    return all(type).at(0);
}

nlohmann::json Outcome::plugin(const std::string& name) const {
    const nlohmann::json plugins = dump().at("plugins");
    for (const nlohmann::json& entry : plugins) {
        if (entry["name"] == name) {
            return entry;
        }
    }
    throw std::runtime_error{"no plugin is called " + name};
}

Outcome GameFixture::execute(const Words& command) const {
    const int status = runInFolder(scratch / "", command);
    return {status, readFile(scratch / ".out", 256 * mebibyte),
            readFile(scratch / ".errors", 256 * mebibyte)};
}

Outcome GameFixture::typed(const std::string& line) const {
    scratch.write(shellCommand.back(), line + '\n');
    return execute(shellCommand);
}

Outcome GameFixture::graft(const Words& arguments) const {
    Words command{program.string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    const std::set<std::string> loadMods{"check",  "dev",    "pack",  "play", "plugins",
                                         "render", "replay", "solve", "tiled"};
    if (testsTrustMods && !arguments.empty() && loadMods.contains(arguments.front())) {
        command.insert(command.begin() + 2, "--trust-mods");
    }
    Outcome outcome = execute(command);
    if (const auto start = outcome.errors.find("graft: warning: the sandbox is incomplete");
        testsTrustMods && start != std::string::npos) {
        outcome.errors.erase(start, outcome.errors.find('\n', start) + 1 - start);
    }
    return outcome;
}

Outcome GameFixture::play(std::string_view level, int ticks, std::string_view script,
                          const Words& more) const {
    scratch.write("level.toml", level);
    scratch.write("script.txt", script);
    Words arguments{"play",    "level.toml", "--headless", "--ticks", std::to_string(ticks),
                    "--input", "script.txt", "--dump",     "-"};
    arguments.insert(arguments.end(), more.begin(), more.end());
    return graft(arguments);
}

} // namespace graft::host
