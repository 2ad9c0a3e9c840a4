// `graft catalog`.
#include "catalog/pictures.hpp"
#include "catalog/posix/player.hpp"
#include "media/images/png.hpp"
#include "support/mods.hpp"

namespace graft::host {
namespace {

struct CatalogPublisher : CatalogPlayer {
    [[nodiscard]] Outcome build() const {
        return graft(
            {"catalog", "build", site.folder.string(), "--key", (site / "secret.key").string()});
    }
    [[nodiscard]] CatalogIndex built() const {
        return readIndex(readFile(site.folder / indexFileName, mebibyte), site.id.key, "index");
    }
};

BOOST_FIXTURE_TEST_SUITE(publishing_mods, CatalogPublisher)

BOOST_AUTO_TEST_CASE(a_key_is_for_its_owner_alone_and_is_never_replaced_or_published) {
    const Outcome made = typed("umask 0; " + program.string() + " catalog key my.key");
    BOOST_TEST(made.out == SecretKey::read(scratch / "my.key").publicKey() + "\n");
    BOOST_TEST((fs::status(scratch / "my.key").permissions() ==
                (fs::perms::owner_read | fs::perms::owner_write)));
    const Outcome again = graft({"catalog", "key", "my.key"});
    BOOST_TEST((again.status == 1 && again.says(made.out)), again.errors);
    BOOST_TEST(graft({"catalog", "build", ".", "--key", "my.key"}).says("would be published"));
    BOOST_TEST(!fs::exists(scratch / indexFileName));
}

BOOST_AUTO_TEST_CASE(the_index_describes_each_archive_and_records_its_check) {
    site.add("base", "1.0", "", "", {{"replace/music/none.tune", ""}});
    site.add("speedy", "1.0", "base>=1.0", "icon = 'i.png'\ntags = ['fast']",
             {{"i.png", encodePng(Picture::filled(8, 8, 0xff0000ff))},
              {"picture.png", encodePng(Picture::filled(1280, 720, 0x00ff00ff))}});
    site.list("hud", "1.0.0", {{"hud.so", shippedPluginBytes("hud")}});
    BOOST_TEST_REQUIRE(build().status == 0);
    const CatalogIndex first = built();
    BOOST_TEST_REQUIRE(first.releases.size() == 3U);
    BOOST_TEST_REQUIRE(first.releases[0].problems.size() == 1U);
    BOOST_TEST(mentions(first.releases[0].problems[0], "none.tune"));
    BOOST_TEST(!mentions(first.releases[0].problems[0], site.folder.string()));
    BOOST_TEST((first.releases[1].systems == Words{"linux"}));
    const Release& speedy = first.releases[2];
    BOOST_TEST(speedy.problems.empty());
    BOOST_TEST(
        (speedy.systems == Words{"linux", "windows"} && speedy.manifest.tags == Words{"fast"}));
    BOOST_TEST(speedy.sha256 == site.index.releases[1].sha256);
    BOOST_TEST((readPng(site.folder / picturePath(speedy.picture)) ==
                Picture::filled(640, 360, 0x00ff00ff)));

    site.write("www/junk.zip", "junk");
    const Outcome again = build();
    BOOST_TEST(again.status == 3);
    BOOST_TEST(again.out.starts_with("junk.zip is left out: it is not a plugin"), again.out);
    BOOST_TEST(!mentions(again.out, "speedy"));
    BOOST_TEST(built().serial > first.serial);
    succeed({"add-catalog", site.id.url + "index.html", site.id.key});
    BOOST_TEST(mentions(succeed({"install", "speedy"}), "Warning: base failed its check"));
    BOOST_TEST(loaded() == "base 1.0 speedy 1.0 ");
}

BOOST_AUTO_TEST_CASE(a_mods_text_stays_text_in_the_page_and_the_terminal) {
    site.add("sly", "1.0", "", R"(title = "<script>alert(1)</script>"
description = "a\u001b[2Jb\u202ec"
homepage = "https://example.org/'><b>")");
    fs::rename(site.folder / "sly #1.0.zip", site.folder / "\"><i>%41.zip");
    BOOST_TEST_REQUIRE(build().status == 0);
    const std::string page = readFile(site.folder / "index.html", mebibyte);
    for (const char* markup : {"<script", "<b>", "<i>"}) {
        BOOST_TEST(!mentions(page, markup));
    }
    BOOST_TEST(mentions(page, "&#60;script&#62;alert(1)"));
    succeed({"add-catalog", site.id.url, site.id.key});
    BOOST_TEST(mentions(succeed({"search", "ALERT"}), ": a?[2Jb c\n"));
    succeed({"install", "sly"});
    BOOST_TEST(filesBelow(modsFolder).contains("sly.zip"));
}

BOOST_AUTO_TEST_CASE(a_publishers_own_files_are_left_alone) {
    site.write("www/index.html", "mine");
    BOOST_TEST(build().status == 0);
    site.write("www/index.json", "[]");
    BOOST_TEST(build().says("will not be replaced"));
    BOOST_TEST((filesBelow(site.folder) ==
                CatalogSite::Files{{"index.html", "mine"}, {"index.json", "[]"}}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
