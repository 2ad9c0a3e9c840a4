// Finding plugins' files and reading their manifests, without running them.
#include "base/error.hpp"
#include "mods/library_names.hpp"
#include "mods/plugin_folders.hpp"
#include "mods/plugin_set.hpp"
#include "support/built.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>
#include <graft/abi.h>

namespace graft::host {
namespace {

using namespace std::chrono_literals;

std::string manifestRefusal(std::string_view text) {
    Manifest manifest;
    try {
        parseManifest(text, manifest);
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

struct FolderFixture : Scratch {
    [[nodiscard]] std::string problemOf(std::string_view bytes) const {
        return readPlugin(write("one.so"_here, bytes), false)->problem;
    }

    [[nodiscard]] std::string listed(const PluginFolders& folders) const {
        std::string text;
        for (const PluginPtr& plugin : folders.plugins()) {
            text += plugin->path.lexically_relative(*this / ".").generic_string();
            text += plugin->isShipped ? "* " : " ";
        }
        return text;
    }

    const std::string library = shippedPluginBytes("hud");
    const PluginFolders::Time start = PluginFolders::Time::clock::now();
};

BOOST_FIXTURE_TEST_SUITE(files, FolderFixture)

BOOST_AUTO_TEST_CASE(a_manifest_gives_its_keys_and_skips_unknown_ones) {
    Manifest manifest;
    parseManifest("abi=1\nname=demo\nversion=1.2\nauthor=A\x1b=B\nlater=x\n"
                  "requires=player>=1.1\noptional=hud\n",
                  manifest);
    BOOST_TEST(manifest.name == "demo");
    BOOST_TEST(manifest.author == "A?=B");
    BOOST_TEST(versionNumbers(manifest.version) == (std::array<std::uint32_t, 3>{1, 2, 0}));
    BOOST_REQUIRE(manifest.dependencies.size() == 2U);
    const Dependency& required = manifest.dependencies[0];
    const Dependency& optional = manifest.dependencies[1];
    BOOST_TEST((required.name == "player" && required.leastVersion == "1.1"));
    BOOST_TEST((!required.isOptional && optional.isOptional && optional.leastVersion.empty()));
}

BOOST_AUTO_TEST_CASE(a_bad_manifest_is_refused_with_the_cause) {
    BOOST_TEST(manifestRefusal("") == "it is not a plugin: the library has no GRAFT_PLUGIN in it");
    BOOST_TEST(manifestRefusal("abi=1\nname=a.b") ==
               "its name may have only letters, digits, _ and -");
    for (const std::string version : {"1.x", "1.2.3.4", "1.", "-1", "99999999999"}) {
        const std::string cause = "its manifest has '" + version + "' for a version such as 1.2.3";
        BOOST_TEST(manifestRefusal("abi=1\nname=a\nversion=" + version) == cause);
        BOOST_TEST(manifestRefusal("abi=1\nname=a\nrequires=b>=" + version) == cause);
    }
}

BOOST_AUTO_TEST_CASE(a_plugin_is_named_by_its_manifest_and_not_by_its_file) {
    const PluginPtr plugin = readPlugin(write("renamed.so"_here, library), false);
    BOOST_TEST(plugin->problem == "");
    BOOST_TEST(plugin->manifest.name == "hud");
    BOOST_TEST(plugin->manifest.version == "1.0.0");
    BOOST_TEST(plugin->copy.bytes() == library);
}

BOOST_AUTO_TEST_CASE(junk_and_a_newer_abi_are_refused_with_the_cause) {
    BOOST_TEST(problemOf("") == "it is not a plugin: the file is empty");
    BOOST_TEST(problemOf("hello") == "it is not a plugin: the file is no shared library");
    BOOST_TEST(problemOf("\xcf\xfa\xed\xfe...") == foreignLibraryReason());
    std::string newer = library;
    const std::string ours = std::to_string(GRAFT_ABI_VERSION);
    const std::string next = std::to_string(GRAFT_ABI_VERSION + 1);
    newer.replace(newer.find("abi=" + ours + "\nname=hud") + 4, ours.size(), next);
    BOOST_TEST(problemOf(newer) == "it needs a newer Graft: it is built for ABI " + next +
                                       ", and this has ABI " + ours);
}

BOOST_AUTO_TEST_CASE(a_plugin_that_is_cut_short_is_refused_at_any_length) {
    const fs::path path = write("cut.so"_here, library);
    for (std::size_t size = library.size() - 1; size >= 4;
         size -= std::min(size / 16, library.size() - size) + 1) {
        fs::resize_file(path, size);
        BOOST_TEST(readPlugin(path, false)->problem ==
                   "the file is incomplete: it is cut short, or still being copied");
    }
}

BOOST_AUTO_TEST_CASE(plugins_are_found_a_few_folders_down) {
    for (const char* name : {"game/b.so", "game/a.so", "mods/pack/c.so", "mods/pack/tool/no.so",
                             "mods/pack/art.zip", "mods/.hidden.so", "mods/.git/no.so",
                             "mods/fun/d-1.0/d/lib/d.so", "mods/__MACOSX/pack/no.so"}) {
        write(withOwnEndings(name), "x");
    }
    const PluginFolders folders{{{*this / "game", true}, {*this / "absent"}, {*this / "mods"}}};
    BOOST_TEST(listed(folders) ==
               "game/a.so* game/b.so* mods/fun/d-1.0/d/lib/d.so mods/pack/c.so "_here);
    const PluginFolders twice{{{*this / "game", true}, {*this / "mods/pack"}, {*this / "game"}}};
    BOOST_TEST(listed(twice).ends_with("mods/pack/tool/no.so game/a.so* game/b.so* "_here));
}

BOOST_AUTO_TEST_CASE(another_systems_library_is_named_only_if_it_is_alone) {
    for (const char* name : {"a.so", "a.dll", "b/b.so", "b/b.dll", "b/helper.dll", "c/one/c.so",
                             "c/two/c.dll", "d/c.dll", "e.dylib"}) {
        write(fs::path{"mods"} / withOwnEndings(name), "x");
    }
    const PluginFolders folders{{{*this / "mods"}}};
    BOOST_TEST(listed(folders) ==
               "mods/a.so mods/b/b.so mods/c/one/c.so mods/d/c.dll mods/e.dylib "_here);
    BOOST_TEST(folders.plugins().at(3)->problem ==
               foreignLibraryReason() + "; ask its author to pack it for this system too");
}

BOOST_AUTO_TEST_CASE(the_highest_version_in_a_folder_wins_and_a_later_folder_wins_anyway) {
    const auto put = [&](const std::string& name, const std::string& version) {
        std::string bytes = library;
        write(name, bytes.replace(bytes.find("version=1.0.0\n") + 8, 5, version));
    };
    put("mods/hud-1.10.so"_here, "01.10");
    put("mods/hud-1.9.so"_here, "1.9.9");
    put("mods/z/hud.so"_here, "1.2.0");
    put("mods/a/other.so"_here, "0.1.0");
    put("mods/a/backup/hud.so"_here, "01.10");
    const LoadPlan loadPlan = PluginSet{PluginFolders{{{*this / "mods"}}}.plugins()}.loadPlan();
    BOOST_TEST(loadPlan.loadOrder.at(0)->path == *this / "mods/hud-1.10.so"_here);
    BOOST_TEST(loadPlan.ignored.size() == 4U);
    for (const PluginStatus& loser : loadPlan.ignored) {
        BOOST_TEST(loser.reason.starts_with("version 01.10 in hud-1.10.so takes its place"_here));
    }
    const PluginFolders both{{{*this / "mods"}, {*this / "mods/z"}}};
    BOOST_TEST(PluginSet{both.plugins()}.loadPlan().loadOrder.at(0)->manifest.version == "1.2.0");
}

BOOST_AUTO_TEST_CASE(what_looks_meant_as_a_mod_is_named_with_what_to_do) {
    for (const char* name :
         {"a.tar.gz", "sorted/b.7z", "c.so.1", "d.zip.part", "e/CMakeLists.txt", "e/src/e.cpp",
          "f/levels/one.doc", "g.toml", "h/1/2/3/4/h.so", "notes.txt", "pictures/so.png",
          "notes.something", "real/real.so", "real/sources.tar.gz", "real/levels/one.toml"}) {
        write(fs::path{"mods"} / withOwnEndings(name), "x");
    }
    PluginFolders folders{{{*this / "mods"}}};
    std::string named;
    for (const PluginStatus& stray : PluginSet{folders.plugins()}.loadPlan().ignored) {
        named += stray.file->path.lexically_relative(*this / "mods").generic_string() + ": " +
                 stray.reason.substr(0, stray.reason.find(';')) + "\n";
    }
    BOOST_TEST(named == R"(f: it has no mod.toml and no levels
g.toml: it is not a level: it has no map
a.tar.gz: the game opens no archive but .zip
c.so.1: its name must end in .so
d.zip.part: its download is not finished
e: it is source code
h/1/2/3: mods are looked for only 4 folders deep
sorted/b.7z: the game opens no archive but .zip
)"_here);
    BOOST_TEST(!folders.poll(start));
    fs::remove(*this / "mods/a.tar.gz");
    BOOST_TEST(folders.poll(start));
}

BOOST_AUTO_TEST_CASE(a_lone_library_gains_the_levels_that_are_copied_in_after_it) {
    write("mods/a.so"_here, library);
    PluginFolders folders{{{*this / "mods"}}};
    const PluginSet before = PluginSet{}.updated(folders.plugins());
    BOOST_TEST(!folders.plugins().at(0)->files.hasFiles());
    write("mods/levels/extra.toml", "");
    BOOST_TEST(folders.poll(start));
    const LoadPlan after = before.updated(folders.plugins()).loadPlan();
    BOOST_TEST(after.loadOrder.at(0)->files.find("levels/extra.toml").has_value());
    BOOST_TEST(!folders.poll(start));
}

BOOST_AUTO_TEST_CASE(using_the_shipped_plugins_only_brings_back_one_that_a_mod_replaced) {
    write("game/hud.so"_here, library);
    write("mods/hud.so"_here, library);
    const std::vector<PluginPtr> found =
        PluginFolders{{{*this / "game", true}, {*this / "mods"}}}.plugins();
    const LoadPlan loadPlan = PluginSet{{}, {}, true}.updated(found).loadPlan();
    BOOST_TEST((loadPlan.loadOrder == std::vector{found.at(0)}));
    BOOST_TEST((loadPlan.switchedOff.at(0).file == found.at(1)));
}

BOOST_AUTO_TEST_CASE(a_file_is_read_once_it_has_settled) {
    PluginFolders folders{{{*this / "mods"}}};
    write("mods/a.so"_here, "");
    BOOST_TEST(!folders.poll(start));
    BOOST_TEST(!folders.poll(start));
    write("mods/a.so"_here, library.substr(0, 5000));
    BOOST_TEST(!folders.poll(start));
    write("mods/a.so"_here, library);
    BOOST_TEST(!folders.poll(start));
    BOOST_TEST(folders.plugins().empty());
    BOOST_TEST(folders.poll(start));
    const PluginPtr first = folders.plugins().at(0);
    BOOST_TEST(first->problem == "");
    BOOST_TEST(!folders.poll(start + 9s));
    write("mods/a.so"_here, library + "more");
    BOOST_TEST(!folders.poll(start + 9s));
    BOOST_TEST(folders.plugins().at(0) == first);
    BOOST_TEST(folders.poll(start + 9s));
    BOOST_TEST(folders.plugins().at(0)->hash != first->hash);
}

BOOST_AUTO_TEST_CASE(a_removal_counts_once_it_has_been_seen_to_last) {
    const fs::path path = write("mods/a.so"_here, library);
    PluginFolders folders{{{*this / "mods"}}};
    fs::remove(path);
    BOOST_TEST(!folders.poll(start + 60s));
    write("mods/a.so"_here, "");
    BOOST_TEST(!folders.poll(start + 61s));
    fs::remove(path);
    BOOST_TEST(!folders.poll(start + 62s));
    BOOST_TEST(!folders.poll(start + 62s + PluginFolders::removalGrace));
    BOOST_TEST(listed(folders) == "mods/a.so "_here);
    BOOST_TEST(folders.poll(start + 63s));
    BOOST_TEST(folders.plugins().empty());
}

BOOST_AUTO_TEST_CASE(a_file_that_goes_before_it_settles_is_no_change) {
    PluginFolders folders{{{*this / "mods"}}};
    const fs::path path = write("mods/a.so"_here, "x");
    BOOST_TEST(!folders.poll(start));
    fs::remove(path);
    BOOST_TEST(!folders.poll(start + 1s));
    BOOST_TEST(!folders.poll(start + 2s));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
