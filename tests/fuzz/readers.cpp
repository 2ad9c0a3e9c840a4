// A libFuzzer program for every reader of files and packets; FUZZ_READER names one. A reader may
// refuse its input with an Error. Anything else is a bug, and so is a file that changes each time
// it is saved.
#include "assets/sheet_job.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "catalog/index_file.hpp"
#include "catalog/mod_list.hpp"
#include "input/script.hpp"
#include "levels/level_source.hpp"
#include "levels/text_level.hpp"
#include "levels/tiled/tiled_map.hpp"
#include "media/audio/score.hpp"
#include "mods/mod_file.hpp"
#include "net/input_log.hpp"
#include "net/invitation.hpp"
#include "net/offer.hpp"
#include "net/transport/host_endpoint.hpp"
#include "net/transport/relay.hpp"
#include "report/difference.hpp"
#include "saves/save_data.hpp"
#include "saves/settings.hpp"
#include "session/replay/recording.hpp"
#include "worker/server.hpp"

#include <cstdio>
#include <cstdlib>
#include <map>
#include <stdexcept>

namespace graft::host {
namespace {

// The files of a map follow it in the input, each after a form feed. No disk is read.
class PackedFiles final : public MapFiles {
public:
    explicit PackedFiles(std::string_view packed) : files(split(packed, '\f')) {}

    [[nodiscard]] std::string_view map() const { return files.empty() ? "" : files.front(); }

    fs::path find(const fs::path& path) override { return path; }
    std::string read(const fs::path& path) override {
        const std::size_t number = numbers.try_emplace(path, numbers.size() + 1).first->second;
        if (number >= files.size()) {
            throw Error{path.string() + ": there is no such file"};
        }
        return std::string{files[number]};
    }
    MapImage load(const ImageSource& /*image*/, bool /*isTinted*/) override {
        return {++images, 64, 48};
    }
    std::vector<fs::path> projectsAbove(const fs::path& /*file*/) override {
        const bool hasProject =
            files.size() > 1 && files[1].find("propertyTypes") < files[1].size();
        return hasProject ? std::vector<fs::path>{"a.tiled-project"} : std::vector<fs::path>{};
    }
    std::optional<std::string> readProjectFile(const fs::path& path) override {
        return numbers.size() + 1 < files.size() ? std::optional{read(path)} : std::nullopt;
    }
    void noteDefaults(std::string_view /*digest*/) override {}

private:
    std::vector<std::string_view> files;
    std::map<fs::path, std::size_t> numbers;
    std::uint32_t images = 0;
};

// What was read must be written in a way that reads back the same.
template <class Parse, class Encode>
void checkRoundTrip(std::string_view bytes, const Parse& parse, const Encode& encode) {
    const std::string written = encode(parse(bytes));
    try {
        if (encode(parse(written)) != written) {
            throw Error{"it reads back as something else"};
        }
    } catch (const Error& error) {
        throw std::logic_error{error.what()};
    }
}

void readLevel(std::string_view bytes) {
    static_cast<void>(parseTextLevel(bytes, "level.toml"));
    static_cast<void>(readLevelSource(std::string{bytes}, "level.toml", Origin::game));
}

void readMap(std::string_view bytes) {
    PackedFiles files{bytes};
    static_cast<void>(
        parseTiledMap(files.map(), files.map().starts_with('{') ? "map.tmj" : "map.tmx", files));
}

void readScript(std::string_view bytes) {
    const Script script = Script::parse(bytes, "script.txt");
    static_cast<void>(script.at(script.length() / 2));
    static_cast<void>(script.unknownActions({"left", "jump"}));
}

void readRecording(std::string_view bytes) {
    checkRoundTrip(
        bytes, [](std::string_view text) { return parseRecording(text, "run.json"); },
        encodeRecording);
}

void readSave(std::string_view bytes) {
    checkRoundTrip(
        bytes, [](std::string_view text) { return parseSave(text, "save.toml"); }, encodeSave);
}

void readSettings(std::string_view bytes) {
    std::vector<std::string> warnings;
    checkRoundTrip(
        bytes,
        [&](std::string_view text) { return parseSettings(text, "settings.toml", warnings); },
        encodeSettings);
}

void readModFile(std::string_view bytes) {
    static_cast<void>(ModFileJob{"mod.toml", std::string{bytes}}.run());
}

void readSheet(std::string_view bytes) {
    static_cast<void>(SheetJob{"sheet.json", std::string{bytes}}.run());
}

void readCatalogIndex(std::string_view bytes) {
    CatalogIndex index = CatalogIndexJob{"index.json", std::string{bytes}}.run();
    std::ranges::for_each(index.releases, checkRelease);
    sortReleases(index.releases);
}

// Packets follow each other, each after a form feed.
void readPackets(std::string_view bytes) {
    const Address from = resolve("127.0.0.1:1");
    HostEndpoint host{{}, from};
    Relay relay{{}};
    MessageChannel channel{4096};
    channel.send(std::string(3000, 'x'));
    for (const std::string_view packet : split(bytes, '\f')) {
        host.handle({from, std::string{packet}}, {});
        static_cast<void>(host.poll({}));
        static_cast<void>(relay.handle({from, std::string{packet}}, {}));
        channel.receive(packet, true, {});
        static_cast<void>(channel.makePackets({}, {}));
    }
}

void readNetMessage(std::string_view bytes) {
    if (bytes.starts_with('G')) {
        static_cast<void>(decodeGuestMessage(bytes.substr(1), 100));
        return;
    }
    const HostMessage message = decodeHostMessage(bytes, 100);
    InputLog log{{"left", "jump"}};
    if (const auto* world = std::get_if<messages::SharedWorld>(&message)) {
        log.add(world->log.value_or(messages::LogContents{}));
    } else if (const auto* keys = std::get_if<messages::Keys>(&message)) {
        log.add(*keys);
    } else if (const auto* parcel = std::get_if<messages::Parcel>(&message)) {
        static_cast<void>(isSound(wire::decode<LevelParcel>(parcel->bytes).decoded));
    }
    static_cast<void>(log.at(100));
}

// With no plugins, so all its objects are placeholders. It is compared with itself, as in a desync.
void readSnapshot(std::string_view bytes) {
    static const Level level = parseTextLevel("map = 'P'\nlegend = { P = 'a.b' }", "level.toml");
    static_cast<void>(firstDifference(bytes, bytes, {}));
    CallStack calls;
    Server server{calls};
    try {
        server.run({requests::Start{{std::string{bytes}, 0, {}}, level},
                    requests::Advance{{{}, {{std::string{joinAction}, 1}}}}, requests::Draw{},
                    requests::ListObjects{}});
    } catch (const Fault&) { // NOLINT(bugprone-empty-catch)
        // The guest leaves the game.
    }
}

using Reader = void (*)(std::string_view bytes);

Reader chosenReader() {
    const std::map<std::string_view, Reader> readers{
        {"level", readLevel},
        {"map", readMap},
        {"script", readScript},
        {"recording", readRecording},
        {"save", readSave},
        {"settings", readSettings},
        {"mod", readModFile},
        {"sheet", readSheet},
        {"packet", readPackets},
        {"message", readNetMessage},
        {"snapshot", readSnapshot},
        {"invitation",
         [](std::string_view bytes) {
             static_cast<void>(splitAddress(parseInvitation(bytes).address));
         }},
        {"index", readCatalogIndex},
        {"list", [](std::string_view bytes) { static_cast<void>(readModList(bytes, "a.txt")); }},
        {"effect", [](std::string_view bytes) { static_cast<void>(readEffect(bytes, "a.sfx")); }},
        {"tune", [](std::string_view bytes) { static_cast<void>(readTune(bytes, "a.tune")); }}};
    const char* name = std::getenv("FUZZ_READER"); // NOLINT(concurrency-mt-unsafe)
    const auto found = readers.find(name != nullptr ? name : "");
    if (found == readers.end()) {
        static_cast<void>(
            std::fputs("FUZZ_READER must name a reader; see tests/fuzz/run\n", stderr));
        std::_Exit(2);
    }
    return found->second;
}

} // namespace
} // namespace graft::host

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const graft::host::Reader read = graft::host::chosenReader();
    try {
        read({reinterpret_cast<const char*>(data), size});
    } catch (const graft::host::Error&) {
        return 0;
    } catch (const graft::host::wire::Malformed&) {
        return 0;
    }
    return 0;
}
