#include "session/replay/input_source.hpp"

#include "mods/needed_plugins.hpp"

#include <algorithm>

namespace graft::host {
namespace {

class ScriptSource final : public InputSource {
public:
    ScriptSource(LevelPtr played, Script followed, Observer& listener)
        : level(std::move(played)), script(std::move(followed)), observer(listener) {}

    [[nodiscard]] bool needsHistory() const override { return script.uses(rewindAction); }

    void start(Session& session) override {
        script.checkPlayers(session.firstPlayers, "give --players, or let them in with joinGame");
        session.open(versionInUse(level, session.supervisor.connect().plugins()));
        const Connection& connection = session.supervisor.connect();
        std::vector<std::string> known = actionNames(connection);
        known.emplace_back(rewindAction);
        // The plugin that declares an action may be one that did not load.
        const bool areAllLoaded =
            session.supervisor.pluginSet().loadPlan().all.size() == connection.plugins().size();
        for (const std::string& message : script.unknownActions(known)) {
            if (areAllLoaded) {
                throw Error{message};
            }
            observer.notice(Severity::warning, message);
        }
    }

    void play(Session& session, std::uint64_t most, bool stopsAtEnd) override {
        const std::uint64_t first = session.updates();
        const std::uint64_t end =
            stopsAtEnd ? std::min(first + most, script.length()) : first + most;
        std::vector<Input> inputs;
        for (std::uint64_t update = first; update < end; ++update) {
            inputs.push_back(script.at(update));
        }
        session.advance(inputs, stopsAtEnd);
    }

    [[nodiscard]] bool isAtEnd(const Session& session) const override {
        return session.updates() >= script.length() || session.supervisor.isFinished();
    }

    [[nodiscard]] std::vector<Dependency> neededPlugins() const override {
        return pluginsPlacedIn(level->level);
    }

private:
    LevelPtr level;
    Script script;
    Observer& observer;
};

} // namespace

std::unique_ptr<InputSource> scriptSource(LevelPtr level, Script script, Observer& observer) {
    return std::make_unique<ScriptSource>(std::move(level), std::move(script), observer);
}

} // namespace graft::host
