// A player at the terminal, and a catalogue for them to add.
#pragma once

#include "catalog/site.hpp"
#include "support/game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct CatalogPlayer : GameFixture {
    /// `graft mods` with these words and --yes.
    [[nodiscard]] Outcome mods(Words words) const {
        words.insert(words.begin(), "mods");
        words.emplace_back("--yes");
        return graft(words);
    }

    /// Its standard output.
    std::string succeed(const Words& words) const { // NOLINT(modernize-use-nodiscard)
        const Outcome outcome = mods(words);
        BOOST_TEST_REQUIRE(outcome.status == 0, outcome.errors);
        return outcome.out;
    }

    void checkRefused(const Words& words, const std::string& cause) const {
        const CatalogSite::Files before = filesBelow(modsFolder);
        const Outcome outcome = mods(words);
        BOOST_TEST(outcome.status == 1, cause);
        BOOST_TEST(outcome.says(cause), outcome.errors << " lacks " << cause);
        BOOST_TEST((filesBelow(modsFolder) == before), cause);
    }

    void trust(CatalogSite& catalog) const {
        catalog.publish();
        succeed({"add-catalog", catalog.id.url, catalog.id.key});
    }

    /// The mods that the game loads, such as "base 1.0 speedy 2.0 ".
    [[nodiscard]] std::string loaded() const {
        std::string text;
        const nlohmann::json plugins = graft({"plugins", "--json"}).dump().at("plugins");
        for (const nlohmann::json& plugin : plugins) {
            if (plugin["status"] == "loaded" &&
                plugin["path"].get<std::string>().find("lib/graft/plugins") == std::string::npos) {
                text += fmt::format("{} {} ", plugin["name"].get<std::string>(),
                                    plugin["version"].get<std::string>());
            }
        }
        return text;
    }

    fs::path modsFolder = scratch / "XDG_DATA_HOME/graft/plugins";
    CatalogSite site;
};

[[nodiscard]] inline boost::test_tools::predicate_result mentions(const std::string& text,
                                                                  std::string_view part) {
    boost::test_tools::predicate_result result{text.find(part) != std::string::npos};
    result.message() << "'" << part << "' in: " << text;
    return result;
}

} // namespace graft::host
