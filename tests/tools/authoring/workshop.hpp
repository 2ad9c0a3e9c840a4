// A plugin author's computer: a scratch folder, a shell, and the game in its build folder.
#pragma once

#include "base/text.hpp"
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

[[nodiscard]] inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

class Workshop : public GameFixture {
public:
    /// Stops at the first command that fails. `$GRAFT` is the game, and `$SDK` its prefix.
    [[nodiscard]] Outcome shell(const std::string& script) const {
        return execute({"GRAFT=" + program.string(),
                        "SDK=" + program.parent_path().parent_path().string(), "bash", "-ec",
                        script});
    }

    /// Gives all that it printed, and ends the test if it fails.
    std::string run(const std::string& script) const { // NOLINT(modernize-use-nodiscard)
        const Outcome outcome = shell(script);
        BOOST_TEST_REQUIRE(outcome.status == 0, script << '\n' << outcome.out << outcome.errors);
        return outcome.out + outcome.errors;
    }

    [[nodiscard]] std::string read(const fs::path& name) const {
        return readFile(scratch / name, mebibyte);
    }
};

/// A page's block of code whose fence names a file: ```cpp >file, or >>file to add to one.
struct Listing {
    std::string file;
    bool isAppended = false;
    std::string text;
};

[[nodiscard]] inline std::vector<Listing> listingsOf(const fs::path& page) {
    const std::string text = readFile(fs::path{GRAFT_SOURCE_DIR} / page, mebibyte);
    std::vector<Listing> listings;
    bool isInside = false;
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("```")) {
            isInside = contains(line, " >");
            if (isInside) {
                listings.push_back(
                    {std::string{line.substr(line.rfind('>') + 1)}, contains(line, ">>"), ""});
            }
        } else if (isInside) {
            listings.back().text.append(line).push_back('\n');
        }
    }
    return listings;
}

} // namespace graft::host
