// Strangers' files are parsed in another process, which has no rights and is not believed.
#include "levels/level_job.hpp"
#include "media/images/image_job.hpp"
#include "media/images/png.hpp"
#include "media/text/translations.hpp"
#include "session/atlas_cache.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <future>

namespace graft::host {
namespace {

struct DecoderBench : GameFixture {
    DecoderBench() = default;
    DecoderBench(const DecoderBench&) = delete;
    DecoderBench& operator=(const DecoderBench&) = delete;
    ~DecoderBench() { useDecoderProgram(GRAFT_BUILD_DIR "/lib/graft/graft-decoder"); }

    /// A decoder that greets, waits for a job, and then sends these bytes and ends.
    void useMockDecoder(const std::string& reply) const {
        scratch.write("greeting", wire::encode(DecoderHeader{DecoderMessage::greeting, 0}));
        scratch.write("reply", reply);
        const std::string script =
            fmt::format("#!/bin/sh\ncd '{}'; cat greeting >&3; head -c 1 <&3; cat reply >&3\n",
                        (scratch / "").string());
        fs::permissions(scratch.write("mock", script), fs::perms::owner_all);
        useDecoderProgram(scratch / "mock");
    }

    /// On a new thread, which has no decoder yet.
    static std::string failureOfDecoding(const std::function<void()>& job) {
        try {
            std::async(std::launch::async, job).get();
        } catch (const Error& error) {
            return error.what();
        }
        return {};
    }

    [[nodiscard]] PluginPtr modWith(const std::string& file, std::string_view bytes) const {
        scratch.write("mod/" + file, bytes);
        return readPlugin(scratch.write("mod/counter.so", modBytes("counter")), false);
    }

    std::string dot = encodePng(Picture::filled(1, 1, 0x12ab34ff));
    fs::path assets = GRAFT_BUILD_DIR "/share/graft";
};

BOOST_FIXTURE_TEST_SUITE(decoder, DecoderBench)

BOOST_AUTO_TEST_CASE(it_has_a_proven_sandbox_and_no_file_of_the_games) {
    std::string status;
    std::ptrdiff_t descriptors = 0;
    const auto lookAtDecoder = [&](const FileQuestion&) {
        const fs::path process =
            "/proc/" + std::to_string(std::stoi(readFile("/proc/thread-self/children", mebibyte)));
        status = readFile(process / "status", mebibyte);
        descriptors = std::distance(fs::directory_iterator{process / "fd"}, {});
        return FileAnswer{};
    };
    const LevelJob job{"a.tmx", R"(<map width="1" height="1" tilewidth="16" tileheight="16"
        orientation="orthogonal"><tileset firstgid="1" source="a.tsx"/></map>)",
                       true};
    static_cast<void>(failureOfDecoding(
        [&] { static_cast<void>(decodeLevel(Origin::mod, job, lookAtDecoder)); }));
    BOOST_TEST(status.starts_with("Name:\tgraft-decoder"));
    BOOST_TEST(status.find("NoNewPrivs:\t1\nSeccomp:\t2\n") != std::string::npos, status);
    BOOST_TEST(descriptors == 5); // four to /dev/null, and the channel
}

BOOST_AUTO_TEST_CASE(every_kind_of_a_mods_file_goes_to_it_and_a_crash_is_an_error) {
    useMockDecoder("");
    scratch.write("mod/levels/cave.toml", "map = '.'");
    scratch.write("mod/text/uk.toml", "language = 'uk'");
    const PluginPtr mod = modWith("dot.png", dot);
    const auto expectCrash = [&](const std::string& file, const std::function<void()>& job) {
        const std::string failure = failureOfDecoding(job);
        BOOST_TEST(failure.find(file + ": cannot be decoded: the decoder crashed") !=
                       std::string::npos,
                   failure);
    };
    expectCrash("dot.png", [&] { static_cast<void>(readImage(*mod, AssetFolder{}, "dot.png")); });
    expectCrash("cave.toml", [&] { static_cast<void>(openLevelOf(*mod, "cave", assets)); });
    expectCrash("mine.toml", [&] {
        static_cast<void>(LevelLoader{assets}.open(scratch.write("mine.toml", "").string()));
    });
    expectCrash("uk.toml",
                [&] { throw Error{Translations::load("uk", {mod->files}).problems().at(0)}; });
    expectCrash("archive",
                [&] { throw Error{readPlugin(scratch.write("a.zip", ""), false)->problem}; });
    // The game's own need none, which keeps its start quick.
    BOOST_TEST(LevelLoader{assets}.open("1-3-making-hay")->level.isTiled);
}

BOOST_AUTO_TEST_CASE(what_it_sends_is_checked) {
    const PluginPtr mod = modWith("dot.png", dot);
    const auto framed = [](DecoderMessage kind, const std::string& bytes) {
        return wire::encode(DecoderHeader{kind, bytes.size()}) + bytes;
    };
    for (const std::string& reply :
         {framed(DecoderMessage::result, wire::encode(Picture{64, 64, {1, 2}})),
          framed(DecoderMessage::result, "short"),
          framed(DecoderMessage::question, wire::encode(FileQuestion{{}, "secret"})),
          wire::encode(DecoderHeader{DecoderMessage::result, ~std::uint64_t{0}})}) {
        useMockDecoder(reply);
        BOOST_TEST(failureOfDecoding([&] {
                       static_cast<void>(readImage(*mod, AssetFolder{}, "dot.png"));
                   }).ends_with("dot.png: cannot be decoded: the decoder sent garbage"));
    }
}

BOOST_AUTO_TEST_CASE(a_bad_file_does_not_spoil_the_next) {
    BOOST_CHECK_THROW(
        static_cast<void>(runJob(Origin::mod, ImageJob{"cut.png", dot.substr(0, 40)})), Error);
    const ImageJob sound{"dot.png", dot};
    BOOST_CHECK(runJob(Origin::mod, sound) == runJob(Origin::game, sound));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
