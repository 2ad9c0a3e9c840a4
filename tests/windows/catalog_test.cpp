// Catalogues under Wine: WinHTTP, and keys and indexes that pass between the systems.
#include "catalog/site.hpp"
#include "windows/windows_game.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(wine_catalog, WindowsGame)

BOOST_AUTO_TEST_CASE(a_catalogue_from_either_system_is_used_and_failures_change_nothing) {
    CatalogSite site;
    site.list("counter", "1.0.0", {{"counter.dll", dllBytes("counter")}});
    const Outcome key = windows({"catalog", "key", "my.key"});
    BOOST_TEST_REQUIRE(key.out.size() == 65U, key.errors);
    // Wine gives the owner's rights to the file's group too.
    const fs::perms mode = fs::status(scratch / "my.key").permissions();
    BOOST_TEST(((mode & fs::perms::others_all) == fs::perms::none));
    const Words build{"catalog", "build", site.folder.string(), "--key", "my.key", "--trust-mods"};
    BOOST_TEST(graft(build).out.find("is not checked") != std::string::npos);
    BOOST_TEST(graft({"mods", "add-catalog", site.id.url, key.out}).status == 0);
    BOOST_TEST(graft({"mods", "install", "counter", "--yes"}).says("not built for this system"));

    const Outcome added = windows({"mods", "add-catalog", site.id.url, key.out.substr(0, 64)});
    BOOST_TEST_REQUIRE(added.status == 0, added.errors);
    const Words install{"mods", "install", "counter", "--yes"};
    for (const auto& [fault, cause] : {std::pair{"login .json", "login page"},
                                       {"302 .zip", "redirects to /elsewhere"},
                                       {"cut .zip", "cut short"},
                                       {"endless .zip", "sends more than"}}) {
        site.fail(fault);
        const Outcome failed = windows(install);
        BOOST_TEST((failed.status == 1 && failed.says(cause)), failed.errors);
    }
    BOOST_TEST(filesBelow(windowsHome / "plugins").empty());
    site.fail("");
    BOOST_TEST(windows(install).status == 0);
    BOOST_TEST(windows({"plugins", "--json", "--trust-mods"}).plugin("counter")["status"] ==
               "loaded");
    BOOST_TEST(windows({"mods", "remove", "counter", "--yes"}).status == 0);
    BOOST_TEST(filesBelow(windowsHome / "plugins").empty());
}

BOOST_AUTO_TEST_CASE(an_unknown_certificate_is_refused) {
    CatalogSite site{true};
    site.publish();
    const Outcome refused = windows({"mods", "add-catalog", site.id.url, site.id.key});
    BOOST_TEST((refused.status == 1 && refused.says("certificate")), refused.errors);
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
