#include "tools/tool_bench.hpp"

#include "assets/file_names.hpp"
#include "media/images/png.hpp"
#include "media/render/raster.hpp"
#include "mods/archive.hpp"
#include "mods/file_kinds.hpp"
#include "mods/library_names.hpp"
#include "support/rig.hpp"

#include <zip.h>

#include <algorithm>

namespace graft::host {
namespace {

struct Member {
    std::string name;
    std::string bytes{};
    bool isLink = false;
};

std::string zipOf(const std::vector<Member>& members) {
    const Scratch scratch;
    zip_t* zip = zip_open((scratch / "made.zip").string().c_str(), ZIP_CREATE, nullptr);
    for (const Member& member : members) {
        const zip_int64_t index = zip_file_add(
            zip, member.name.c_str(),
            zip_source_buffer(zip, member.bytes.data(), member.bytes.size(), 0), ZIP_FL_ENC_GUESS);
        zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, 1);
        if (member.isLink) {
            zip_file_set_external_attributes(zip, index, 0, ZIP_OPSYS_UNIX, 0120777U << 16U);
        }
    }
    BOOST_TEST_REQUIRE(zip_close(zip) == 0);
    return readFile(scratch / "made.zip", 64 * mebibyte);
}

// Changes what the archive's directory says its last file unpacks to.
std::string claiming(std::string zip, std::uint32_t size) {
    return zip.replace(zip.rfind("PK\1\2") + 24, sizeof size, reinterpret_cast<const char*>(&size),
                       sizeof size);
}

std::string dotOf(std::uint32_t color) {
    return encodePng(Picture::filled(1, 1, color));
}

std::string countingLevel(const std::string& next = {}) {
    return (next.empty() ? "" : "next = '" + next + "'\n") +
           "map = 'c'\n[legend]\nc = 'counter.counter'\n";
}

bool shows(Rig& rig, std::uint32_t color) {
    const Frame frame = rig.world().query(requests::Draw{});
    rig.atlasCache.update(rig.world().connect());
    const Picture picture = rasterize(compose(frame, rig.atlasCache.atlas()));
    return std::count(picture.pixels.begin(), picture.pixels.end(), color) == 16 * 16;
}

} // namespace

struct ArchiveBench : ToolBench {
    void expectRefusal(const std::string& file, const std::string& bytes,
                       const std::string& words) const {
        const std::string problem = readPlugin(scratch.write(file, bytes), false)->problem;
        BOOST_TEST(has(problem, words), "'" << problem << "' lacks '" << words << "'");
    }

    std::string library = modBytes("counter", "art/dot.png");
};

BOOST_FIXTURE_TEST_SUITE(archives, ArchiveBench)

BOOST_AUTO_TEST_CASE(eachSystemsZipIsRead) {
    const std::vector<std::vector<Member>> layouts{
        {{"counter.so"_here, library}, {"art/dot.png", "dot"}},
        {{"./counter.so"_here, library}, {"./art/dot.png", "dot"}, {"build/old.so"_here, "stale"}},
        {{"mod/"}, {"mod/counter.so"_here, library}, {"mod/art/"}, {"mod/art/dot.png", "dot"}},
        {{"mod\\counter.so"_here, library}, {"mod\\art\\"}, {"mod\\art\\dot.png", "dot"}},
        {{"my mod/counter.so"_here, library},
         {"my mod/counter.dll"_here, "MZ"},
         {"my mod/.DS_Store", "junk"},
         {"__MACOSX/my mod/._counter.so"_here, "junk"},
         {"my mod/art/dot.png", "dot"}}};
    for (const std::vector<Member>& layout : layouts) {
        const PluginPtr plugin = readPlugin(scratch.write("Counter (1).ZIP", zipOf(layout)), false);
        BOOST_TEST_REQUIRE(plugin->problem == "");
        BOOST_TEST(plugin->manifest.name == "counter");
        BOOST_TEST(plugin->files.find("art/dot.png").value().read(mebibyte) == "dot");
        BOOST_TEST(plugin->files.list("art") == Words{"dot.png"});
    }
}

BOOST_AUTO_TEST_CASE(eachSystemsZipOfLevelsIsAMod) {
    const std::string level = countingLevel();
    const std::vector<std::vector<Member>> layouts{
        {{"a.toml", level}, {"readme.txt", "Hello"}},
        {{"pack\\Levels\\"}, {"pack\\Levels\\a.toml", level}},
        {{"pack/a.toml", level}, {"pack/.DS_Store", "junk"}, {"__MACOSX/pack/._a.toml", "junk"}},
        {{"pack-main/"},
         {"pack-main/.github/ci.toml", "junk"},
         {"pack-main/README.md", "Hello"},
         {"pack-main/mod/mod.toml", "\xef\xbb\xbftags = ['levels']\r\n"},
         {"pack-main/mod/levels/a.toml", level}}};
    for (const std::vector<Member>& layout : layouts) {
        const PluginPtr mod = readPlugin(scratch.write("My Pack.zip", zipOf(layout)), false);
        BOOST_TEST(mod->problem == "");
        BOOST_TEST(mod->manifest.name == "My-Pack");
        BOOST_TEST(mod->title() == "My Pack");
        BOOST_TEST(mod->contents.levelNames() == Words{"a"});
    }
}

BOOST_AUTO_TEST_CASE(aNameThatMacosStoredDecomposedIsFound) {
    const std::string composed = "art/caf\u00e9/\u0439.png";
    const std::string decomposed = "Art/cafe\u0301/\u0438\u0306.png";
    for (const auto& [stored, asked] : {std::pair{decomposed, composed}, {composed, decomposed}}) {
        const Scratch mods;
        mods.write("mod/" + stored, "dot");
        for (const fs::path& path :
             {mods.write("mod/counter.so"_here, library),
              mods.write("mod.zip", zipOf({{"counter.so"_here, library}, {stored, "dot"}}))}) {
            BOOST_TEST(readPlugin(path, false)->files.find(asked).value().read(mebibyte) == "dot");
        }
        BOOST_TEST(fs::equivalent(matchingPath(mods / "mod" / asked), mods / "mod" / stored));
    }
}

BOOST_AUTO_TEST_CASE(aBadArchiveIsRefusedInPlainWords) {
    const auto with = [](const Member& member) {
        return zipOf({{"a.so"_here, "library"}, member});
    };
    const std::string outside = (scratch / "outside").string();
    for (const std::string& name : Words{"../x", "mod/../../x", "..\\x", "C:\\x", outside}) {
        expectRefusal("a.zip", with({name, "x"}), "leads out of the plugin's folder");
    }
    BOOST_TEST(!fs::exists(outside));
    expectRefusal("a.zip", with({"art", outside, true}), "'art' in the archive is a link");
    expectRefusal("a.zip", with({"a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a/a", "x"}), "16 folders deep");
    expectRefusal("a.zip", with({"b.so"_here, "x"}), "this has 'a.so' and 'b.so'"_here);

    const std::string zeros = with({"zeros", std::string(mebibyte, '\0')});
    expectRefusal("a.zip", claiming(zeros, ArchiveLimits::mostBytes), "the limit of 256 MiB");
    expectRefusal("a.zip", claiming(zeros, 10), "'zeros' in the archive is damaged");
    expectRefusal("a.zip", zeros.substr(0, zeros.size() / 2), "still being copied");

    std::vector<Member> many(ArchiveLimits::mostEntries + 1);
    for (std::size_t i = 0; i < many.size(); ++i) {
        many[i].name = std::to_string(i);
    }
    expectRefusal("a.zip", zipOf(many), "4097 files and folders, and the limit is 4096");
    expectRefusal("a.zip", "<html>", "no zip archive");
    expectRefusal("a.zip", zipOf({{"read me.txt", "x"}}), "no .so file in the archive"_here);
    expectRefusal("a.zip", zipOf({{"mod.zip", "x"}}), "holds another archive; unpack it");
    expectRefusal("a.zip", zipOf({{"mod/a.dll"_here, "x"}, {"mod/art.zip", "x"}}),
                  foreignModReason());
}

BOOST_AUTO_TEST_CASE(namesThatWindowsForbidsAreOnlyText) {
    std::vector<Member> members{{"mod/counter.so"_here, library}};
    for (const char* name : {"C:/x", "nul", "art/con.png", "a:b", "end. ", "a<b>|?*"}) {
        members.push_back({std::string{"mod/"} + name, "x"});
    }
    members.push_back({"mod/art/dot.png", "dot"});
    const PluginPtr plugin = readPlugin(scratch.write("a.zip", zipOf(members)), false);
    BOOST_TEST_REQUIRE(plugin->problem == "");
    BOOST_TEST(plugin->files.list("art") == (Words{"con.png", "dot.png"}));
    BOOST_TEST(plugin->files.find("art/con.png").value().read(mebibyte) == "x");
}

BOOST_AUTO_TEST_CASE(anArchiveIsLoadedAndReplacedLiveWithItsImages) {
    Rig rig;
    rig.start(countingLevel());
    for (const std::uint32_t color : {0x12ab34ffU, 0xab1234ffU}) {
        rig.scratch.write("mods/counter.zip", zipOf({{"mod/counter.so"_here, library},
                                                     {"mod/art/dot.png", dotOf(color)}}));
        rig.pollFiles();
        rig.run(5);
        BOOST_TEST(shows(rig, color));
    }
    BOOST_TEST(rig.number("counter.counter", "total") == 10);
    BOOST_TEST(!rig.told.says("image"), rig.told.notices);

    rig.scratch.write("mods/counter.zip", "PK, cut short");
    rig.pollFiles();
    BOOST_TEST(shows(rig, 0xab1234ffU));

    rig.scratch.write("mods/counter.zip", zipOf({{"counter.so"_here, library}}));
    rig.pollFiles();
    BOOST_TEST(!shows(rig, 0xab1234ffU));
    const fs::path missing = fs::path{"counter.zip"} / "art/dot.png";
    BOOST_TEST(rig.told.says(missing.string() + ": there is no such image"), rig.told.notices);
}

BOOST_AUTO_TEST_CASE(levelsAreFoundByNameAndFromNext) {
    const LevelLoader loader{folders.assets, {{scratch / "mods"}}};
    const std::string first = loader.shippedNames().front();
    scratch.write("mods/counter.zip", zipOf({{"counter.so"_here, library},
                                             {"levels/cave.toml", countingLevel("end")},
                                             {"levels/" + first + ".toml", countingLevel()},
                                             {"levels/end.toml", countingLevel()}}));
    scratch.write("mods/other/bystander.so"_here, modBytes("bystander"));
    scratch.write("mods/other/levels/hill.toml", countingLevel("end"));
    scratch.write("mods/other/levels/end.toml", countingLevel());
    const auto after = [&](const std::string& name, const std::string& next) {
        return loader.open(next, loader.open(name)->path.parent_path())->location;
    };
    BOOST_TEST(loader.open("cave")->location == "counter/cave");
    BOOST_TEST(loader.open("counter/end")->location == "counter/end");
    BOOST_TEST(loader.open(first)->location == first);
    BOOST_TEST(after("cave", "end") == "counter/end");
    BOOST_TEST(after("cave", first) == "counter/" + first);
    BOOST_TEST(after("hill", "end") == "bystander/end");
    BOOST_TEST(after("hill", first) == first);
    BOOST_TEST(after(first, "cave") == "counter/cave");
    BOOST_CHECK_EXCEPTION(static_cast<void>(loader.open("end")), Error, [](const Error& error) {
        return has(error.what(), "ask for bystander/end or counter/end");
    });
}

BOOST_AUTO_TEST_CASE(aRecordingOfAnArchivesLevelReplaysFromAFolder) {
    scratch.write("zipped/counter.zip", zipOf({{"counter.so"_here, modBytes("counter")},
                                               {"levels/cave.toml", countingLevel()}}));
    scratch.write("loose/mod/counter.so"_here, modBytes("counter"));
    scratch.write("loose/mod/levels/cave.toml", countingLevel());
    const Outcome played = graft({"play", "counter/cave", "--plugins", "zipped", "--headless",
                                  "--ticks", "20", "--record", "run.graftrec", "--dump", "-"});
    BOOST_TEST(played.one("counter.counter")["fields"]["total"] == 20);
    for (const char* folder : {"zipped", "loose"}) {
        const Outcome replayed =
            graft({"replay", "run.graftrec", "--plugins", folder, "--headless", "--dump", "-"});
        BOOST_TEST(replayed.errors == "");
        BOOST_TEST(replayed.dump()["hash"] == played.dump()["hash"]);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
