// Choosing versions and catalogues, and searching.
#include "catalog/errors.hpp"
#include "catalog/index_file.hpp"
#include "catalog/missing_mods.hpp"
#include "catalog/search.hpp"

namespace graft::host {
namespace {

Release releaseWith(const std::string& name, const std::string& version,
                    const std::vector<std::string>& needs = {}) {
    Release release{.systems = {"linux", "windows"}};
    release.manifest.name = name;
    release.manifest.version = version;
    for (const std::string& need : needs) {
        release.manifest.dependencies.push_back(parseDependency(need, false));
    }
    return release;
}

struct PlannedMods {
    CatalogId offer(const std::string& url, std::vector<Release> releases) {
        sortReleases(releases);
        catalogs.push_back(
            {{url, "key"}, std::make_shared<const CatalogIndex>(CatalogIndex{1, releases})});
        return catalogs.back().id;
    }

    [[nodiscard]] static std::string textOf(const ModChange& change) {
        std::string text;
        for (const Installation& install : change.installs) {
            text +=
                install.source.url + install.name() + "=" + install.release.manifest.version + " ";
        }
        return text;
    }

    [[nodiscard]] std::string install(const std::string& name) const {
        return textOf(planner.install({{name}}));
    }

    Catalogs catalogs;
    Inventory inventory{{{releaseWith("enemies", "1.0")}}, {}};
    ChangePlanner planner{inventory, catalogs};
};

BOOST_FIXTURE_TEST_SUITE(planning_changes, PlannedMods)

BOOST_AUTO_TEST_CASE(a_requirement_is_taken_from_the_mods_own_catalogue_first_and_only_once) {
    offer("x/", {releaseWith("lib", "9"), releaseWith("art", "1", {"lib"})});
    offer("y/", {releaseWith("top", "1", {"lib", "art", "enemies>=1"}), releaseWith("lib", "2")});
    BOOST_TEST(install("top") == "y/top=1 y/lib=2 x/art=1 ");
}

BOOST_AUTO_TEST_CASE(each_kind_of_clash_is_explained) {
    Release rival = releaseWith("rival", "1");
    rival.manifest.incompatibilities = {{"own", ""}};
    Release foreign = releaseWith("foreign", "1");
    foreign.systems = {"other"};
    offer("x/", {releaseWith("a", "1", {"lib>=3"}), releaseWith("lib", "2"),
                 releaseWith("b", "1", {"own>=2"}), releaseWith("own", "2"),
                 releaseWith("c", "1", {"enemies>=2"}), releaseWith("enemies", "2"),
                 releaseWith("d", "1", {"e"}), releaseWith("e", "1", {"d"}),
                 releaseWith("f", "1", {"none"}), rival, foreign});
    inventory.mods = {{releaseWith("own", "1")}};
    for (const auto& clash :
         {std::pair{"a", "'a' 1 needs 'lib' 3 or later, but the newest on offer is 2"},
          {"b", "needs 'own' 2 or later, but 1 is installed from a file"},
          {"c", "it needs 'enemies' 2 or later, but 1.0 is installed"},
          {"d", "d -> e -> d"},
          {"f", "needs 'none', but no catalogue has it"},
          {"rival", "incompatible with 'own' 1"},
          {"foreign", "not built for this system"},
          {"rivel", "did you mean 'rival'?"}}) {
        BOOST_TEST(refusesWith(clash.second, [&] { return install(clash.first); }));
    }
}

BOOST_AUTO_TEST_CASE(an_update_that_clashes_holds_up_no_other_and_none_goes_backwards) {
    const CatalogId source = offer(
        "x/", {releaseWith("a", "2", {"none"}), releaseWith("b", "2"), releaseWith("c", "2")});
    inventory.mods = {{releaseWith("a", "1"), source},
                      {releaseWith("b", "1"), source},
                      {releaseWith("c", "3"), source}};
    const ModChange change = planner.update({});
    BOOST_TEST(textOf(change) == "x/b=2 ");
    BOOST_TEST_REQUIRE(change.leftOut.size() == 1U);
    BOOST_TEST(change.leftOut[0].starts_with("'a' is not updated: 'a' 2 needs 'none'"));
}

BOOST_AUTO_TEST_CASE(a_removal_names_all_that_would_stop_loading) {
    inventory.mods = {{releaseWith("a", "1")},
                      {releaseWith("b", "1", {"a"})},
                      {releaseWith("c", "1", {"b"})},
                      {releaseWith("d", "1")}};
    BOOST_TEST((planner.remove("a").dependents == std::vector<std::string>{"b", "c"}));
}

BOOST_AUTO_TEST_CASE(a_missing_type_leads_to_the_mod_that_has_it) {
    offer("x/", {releaseWith("speedy", "2")});
    offer("y/", {releaseWith("speedy", "1")});
    BOOST_TEST(findProvider(catalogs, "speedy.racer").value().source->url == "x/");
    BOOST_TEST(findProvider(catalogs, "speedy", "1").value().source->url == "y/");
    BOOST_TEST(findProvider(catalogs, "speedy", "7").value().version == "2");
    BOOST_TEST(!findProvider(catalogs, "speed.racer"));
}

BOOST_AUTO_TEST_CASE(a_search_needs_every_word_and_puts_names_before_descriptions) {
    std::vector<Release> all{releaseWith("a", "1"), releaseWith("b", "1"),
                             releaseWith("cafe", "1")};
    all[0].manifest.description = "Levels in a CAFÉ";
    all[0].manifest.tags = {"hard"};
    all[1].manifest.title = "Big Café";
    offer("x/", all);
    const ModDirectory directory{catalogs, inventory};
    const auto found = [&](const std::string& text, const ModFilter& filter = {}) {
        std::string names;
        for (const ModListing* listing : directory.search(text, filter)) {
            names += listing->manifest().name + " ";
        }
        return names;
    };
    BOOST_TEST(found("Café") == "cafe b a ");
    BOOST_TEST(found(" hard  caf ") == "a ");
    BOOST_TEST(found("", {ModFilter::Kind::tag, "hard"}) == "a ");
    BOOST_TEST(found("", {ModFilter::Kind::installed}) == "");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
