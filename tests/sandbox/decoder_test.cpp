// Strangers' files are parsed in another process, which has no rights and is not believed.
#include "levels/level_job.hpp"
#include "media/images/image_job.hpp"
#include "media/images/png.hpp"
#include "media/text/translations.hpp"
#include "session/atlas_cache.hpp"
#include "support/game.hpp"
#include "support/mods.hpp"

#include <boost/algorithm/hex.hpp>
#include <boost/test/unit_test.hpp>

#include <future>

namespace graft::host {
namespace {

struct DecoderBench : GameFixture {
    DecoderBench() = default;
    DecoderBench(const DecoderBench&) = delete;
    DecoderBench& operator=(const DecoderBench&) = delete;
    ~DecoderBench() { useDecoderProgram(programIn(GRAFT_BUILD_DIR, "lib/graft/graft-decoder")); }

    /// A decoder that greets, waits for a job, and then sends these bytes and ends.
    void useMockDecoder(const std::string& reply) {
        const std::string greeting = wire::encode(DecoderHeader{DecoderMessage::greeting, 0});
        const std::string setting =
            boost::algorithm::hex(greeting) + ' ' + boost::algorithm::hex(reply);
        const fs::path built = programIn(GRAFT_BUILD_DIR, "tests/sandbox/mock_decoder");
        const fs::path mock = programIn(scratch / "", "mock" + std::to_string(++mocks));
        scratch.write(mock, configuredMod(readFile(built, 64 * mebibyte), {}, setting, {}));
        fs::permissions(mock, fs::perms::owner_all);
        useDecoderProgram(mock);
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
        return readPlugin(scratch.write(libraryFile("mod/counter"), modBytes("counter")), false);
    }

    int mocks = 0;
    std::string dot = encodePng(Picture::filled(1, 1, 0x12ab34ff));
    fs::path assets = GRAFT_BUILD_DIR "/share/graft";
};

BOOST_FIXTURE_TEST_SUITE(decoder, DecoderBench)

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
