#include "support/game.hpp"

#include "base/text.hpp"

#include <sys/wait.h>

#include <cstdlib>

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

std::string GameFixture::shellLine(const Words& command) const {
    std::string line = "cd " + scriptQuoted((scratch / "").string()) + " && exec env -u DISPLAY";
    for (const char* variable : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"}) {
        line += " " + scriptQuoted(variable + ("=" + (scratch / variable).string()));
    }
    for (const std::string& word : command) {
        line += " " + scriptQuoted(word);
    }
    return line;
}

Outcome GameFixture::execute(const Words& command) const {
    const std::string line = shellLine(command) + " </dev/null >.out 2>.errors";
    const int status = std::system(line.c_str()); // NOLINT(bugprone-command-processor)
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1,
            readFile(scratch / ".out", 256 * mebibyte),
            readFile(scratch / ".errors", 256 * mebibyte)};
}

Outcome GameFixture::graft(const Words& arguments) const {
    Words command{program.string()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    return execute(command);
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
