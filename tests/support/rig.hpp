// A real Session with the shipped plugins, a mods folder of its own, and real world processes.
#pragma once

#include "session/reload/live_reload.hpp"
#include "session/replay/input_source.hpp"
#include "support/mods.hpp"
#include "support/scratch.hpp"

#include <graft/geometry.hpp>

namespace graft::host {

struct Transcript final : Observer {
    void notice(Severity /*severity*/, const std::string& text) override { notices += text + "\n"; }
    void printed(const std::vector<Printed>& pieces, std::uint32_t /*ticks*/) override {
        for (const Printed& piece : pieces) {
            prints[piece.plugin] += piece.text;
        }
    }
    void incident(const Incident& found) override { incidents.push_back(found); }

    [[nodiscard]] bool says(std::string_view text) const {
        return notices.find(text) != std::string::npos;
    }

    std::string notices;
    std::map<std::string, std::string> prints;
    std::vector<Incident> incidents;
};

class Rig {
public:
    Rig();

    /// For the world's program and the shipped plugins.
    void useBuild(const fs::path& folder);
    /// Writes over the file in place, as `cp` does.
    void putMod(const std::string& name, std::string_view bytes) const;
    /// Starts a session on a shipped level's name, or on a level's text.
    void start(const std::string& level);
    /// Runs updates, with the script's input for each.
    void run(std::uint64_t updates, std::string_view script = {});
    /// Polls as the game does, until a change on disk has had time to settle.
    void pollFiles();
    /// Replays the session's recording in another, and gives its last hash. Throws if it differs.
    [[nodiscard]] std::uint64_t replay();

    [[nodiscard]] std::vector<PluginFolder> folders() const;
    [[nodiscard]] std::uint64_t hash();
    [[nodiscard]] WorldView view();
    /// The `index`th object of a type; throws if there is none.
    [[nodiscard]] ObjectView object(const std::string& type, std::size_t index = 0);
    [[nodiscard]] std::int64_t number(const std::string& type, const std::string& field,
                                      std::size_t index = 0);
    [[nodiscard]] PluginStatus entry(const std::string& plugin) const;
    [[nodiscard]] Supervisor& world() { return session->supervisor; }

    fs::path build;
    Scratch scratch;
    Transcript told;
    SupervisorOptions options;
    LevelLoader loader{fs::path{GRAFT_SOURCE_DIR} / "assets"};
    AtlasCache atlasCache{fs::path{GRAFT_SOURCE_DIR} / "assets", told};
    std::optional<LiveReload> reload;
    std::optional<Session> session;
};

} // namespace graft::host
