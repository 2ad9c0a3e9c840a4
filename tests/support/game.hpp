// Runs the real `graft` program, with a home folder of its own.
#pragma once

#include "support/built.hpp"
#include "support/scratch.hpp"
#include "support/system.hpp"

#include <nlohmann/json.hpp>

#include <string>
#include <vector>

namespace graft::host {

struct Outcome {
    int status = 0;
    std::string out;
    std::string errors;

    /// Standard output as JSON.
    [[nodiscard]] nlohmann::json dump() const;
    /// The dump's objects of one type.
    [[nodiscard]] std::vector<nlohmann::json> all(const std::string& type) const;
    /// The first of them; throws if there is none.
    [[nodiscard]] nlohmann::json one(const std::string& type) const;
    /// The dump's entry for a plugin; throws if there is none.
    [[nodiscard]] nlohmann::json plugin(const std::string& name) const;
    [[nodiscard]] bool says(std::string_view text) const {
        return errors.find(text) != std::string::npos;
    }
};

class GameFixture {
public:
    using Words = std::vector<std::string>;

    /// Any program, in the scratch folder: see `runInFolder`.
    [[nodiscard]] Outcome execute(const Words& command) const;
    /// A line as a person would type it, such as one that the game has printed.
    [[nodiscard]] Outcome typed(const std::string& line) const;
    /// `graft` with these arguments. If `testsTrustMods`, it is given --trust-mods, and its
    /// warning that there is no sandbox is left out.
    [[nodiscard]] Outcome graft(const Words& arguments) const;
    /// Plays a level's text headless for some ticks, and dumps to standard output.
    [[nodiscard]] Outcome play(std::string_view level, int ticks, std::string_view script = {},
                               const Words& more = {}) const;

    Scratch scratch;
    fs::path program = programIn(GRAFT_BUILD_DIR, "bin/graft");
};

} // namespace graft::host
