// A Recording as JSON.
#include "session/replay/recording.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "formats/json.hpp"
#include "formats/source_text.hpp"
#include "model/edit.hpp"
#include "os/system.hpp"

#include <boost/algorithm/hex.hpp>

#include <cmath>
#include <map>

namespace graft::host {
namespace {

using Json = nlohmann::ordered_json;

Json editedValueJson(const Value& value) {
    return std::visit(
        []<class Held>(const Held& held) -> Json {
            if constexpr (std::is_same_v<Held, Value::List>) {
                Json list = Json::array();
                for (const Value& item : held) {
                    list.push_back(editedValueJson(item));
                }
                return list;
            } else if constexpr (std::is_same_v<Held, Reference>) {
                return {{"object", held.handle}};
            } else {
                return held;
            }
        },
        value.data);
}

Value readEditedValue(const JsonNode& node) {
    const Json& json = node.json();
    if (json.is_array()) {
        Value::List list;
        for (const JsonNode& item : node.items()) {
            list.push_back(readEditedValue(item));
        }
        return {std::move(list)};
    }
    if (json.is_object()) {
        return {Reference{node["object"].count()}};
    }
    if (json.is_boolean()) {
        return {node.truth()};
    }
    if (json.is_string()) {
        return {node.text()};
    }
    return json.is_number_integer() ? Value{json.get<std::int64_t>()} : Value{node.number()};
}

Json settingsJson(const SettingValues& values) {
    Json list = Json::array();
    for (const auto& [name, value] : values) {
        list.push_back({{"setting", name}, {"value", editedValueJson(value)}});
    }
    return list;
}

SettingValues readSettingValues(const JsonNode& list) {
    std::map<std::string, Value> sorted;
    for (const JsonNode& item : list.items()) {
        sorted[item["setting"].text()] = readEditedValue(item["value"]);
    }
    SettingValues values;
    for (auto& [name, value] : sorted) {
        values.push_back({name, std::move(value)});
    }
    return values;
}

float readCoordinate(const JsonNode& node) {
    const double number = node.number();
    node.expect(std::abs(number) <= static_cast<double>(GRAFT_COORDINATE_LIMIT), "a coordinate");
    return static_cast<float>(number);
}

Json editJson(const Edit& edit) {
    if (const auto* set = std::get_if<SetField>(&edit)) {
        const Subject& subject = set->subject;
        return {{"edit", set->ofBody ? "body" : "field"},
                {"of", subject.id != 0 ? Json(subject.id) : Json(subject.singleton)},
                {"name", set->field},
                {"value", editedValueJson(set->value)}};
    }
    if (const auto* removal = std::get_if<RemoveObject>(&edit)) {
        return {{"edit", "remove"}, {"object", removal->id}};
    }
    if (const auto* place = std::get_if<Place>(&edit)) {
        return {{"edit", "place"}, {"type", place->type}, {"x", place->at.x}, {"y", place->at.y}};
    }
    if (const auto* chosen = std::get_if<SetSettings>(&edit)) {
        return {{"edit", "settings"}, {"settings", settingsJson(chosen->values)}};
    }
    const auto& flag = std::get<SetFlag>(edit);
    return {{"edit", "flag"}, {"name", flag.flag}, {"value", flag.value}, {"scope", flag.scope}};
}

/// Throws an Error that names the place and the cause.
Edit readEdit(const JsonNode& step) {
    const std::string kind = step["edit"].text();
    if (kind == "body" || kind == "field") {
        const JsonNode of = step["of"];
        return SetField{of.json().is_string() ? Subject{0, of.text()} : Subject{of.count()},
                        step["name"].text(), readEditedValue(step["value"]), kind == "body"};
    }
    if (kind == "remove") {
        return RemoveObject{step["object"].count()};
    }
    if (kind == "place") {
        return Place{step["type"].text(), {readCoordinate(step["x"]), readCoordinate(step["y"])}};
    }
    if (kind == "settings") {
        return SetSettings{readSettingValues(step["settings"])};
    }
    step["edit"].expect(kind == "flag",
                        R"("body", "field", "remove", "place", "settings" or "flag")");
    return SetFlag{step["name"].text(), step["value"].number(),
                   static_cast<std::uint32_t>(step["scope"].count(GRAFT_SCOPE_SAVE))};
}

constexpr const char* formatName = "graft-recording";

Json levelJson(const Recording::LevelChange& level) {
    return {{"location", level.location}, {"hash", hashText(level.hash)}};
}

Json pluginsJson(const std::vector<Recording::Plugin>& plugins) {
    Json list = Json::array();
    for (const Recording::Plugin& plugin : plugins) {
        list.push_back(
            {{"name", plugin.name}, {"version", plugin.version}, {"hash", hashText(plugin.hash)}});
        if (plugin.status == LoadState::quarantined) {
            list.back()["quarantined"] = plugin.reason;
        }
        for (const DataFileHash& file : plugin.files) {
            list.back()["files"].push_back({{"path", file.path}, {"hash", hashText(file.hash)}});
        }
    }
    return list;
}

Json flagsJson(const std::vector<SavedFlag>& flags) {
    Json list = Json::array();
    for (const SavedFlag& flag : flags) {
        list.push_back({{"flag", flag.name}, {"value", flag.value}});
    }
    return list;
}

Json stepJson(const Recording::Step& step) {
    if (const auto* level = std::get_if<Recording::LevelChange>(&step)) {
        return {{"level", levelJson(*level)}, {"keepsPlayer", level->keepsPlayer}};
    }
    if (const auto* change = std::get_if<Recording::PluginChange>(&step)) {
        Json json{{"plugins", pluginsJson(change->plugins)}, {"rollback", change->rollback}};
        if (!change->snapshot.empty()) {
            json["snapshot"] = boost::algorithm::hex_lower(change->snapshot);
        }
        return json;
    }
    if (const auto* edit = std::get_if<Edit>(&step)) {
        return editJson(*edit);
    }
    if (const auto* seek = std::get_if<Recording::Seek>(&step)) {
        return {{"seek", seek->tick}};
    }
    const auto& ticks = std::get<Recording::Ticks>(step);
    Json held = Json::array();
    for (const Action& action : ticks.input) {
        held.push_back(
            {{"action", action.name}, {"player", action.player}, {"pressed", action.pressed}});
    }
    std::string hashes;
    for (const std::uint64_t hash : ticks.hashes) {
        hashes += hashText(hash);
    }
    return {{"ticks", ticks.count}, {"held", held}, {"hashes", hashes}};
}

Recording::LevelChange readLevel(const JsonNode& node, bool keepsPlayer) {
    return {node["location"].text(), node["hash"].hashes(1)[0], keepsPlayer};
}

std::vector<Recording::Plugin> readPlugins(const JsonNode& list) {
    std::vector<Recording::Plugin> plugins;
    for (const JsonNode& node : list.items()) {
        const bool isOut = node.has("quarantined");
        plugins.push_back({node["name"].text(), node["version"].text(), node["hash"].hashes(1)[0],
                           isOut ? LoadState::quarantined : LoadState::loaded,
                           isOut ? printable(node["quarantined"].text()) : ""});
        if (node.has("files")) {
            for (const JsonNode& file : node["files"].items()) {
                plugins.back().files.push_back({file["path"].text(), file["hash"].hashes(1)[0]});
            }
        }
    }
    return plugins;
}

std::vector<SavedFlag> readFlags(const JsonNode& list) {
    std::vector<SavedFlag> flags;
    for (const JsonNode& flag : list.items()) {
        flags.push_back({flag["flag"].text(), flag["value"].number()});
    }
    return flags;
}

Recording::Step readStep(const JsonNode& node) {
    constexpr std::uint64_t mostTicks = std::uint64_t{1} << 32U;
    if (node.has("level")) {
        return readLevel(node["level"], node["keepsPlayer"].truth());
    }
    if (node.has("plugins")) {
        return Recording::PluginChange{readPlugins(node["plugins"]), node["rollback"].count(),
                                       node.has("snapshot") ? node["snapshot"].bytes() : ""};
    }
    if (node.has("edit")) {
        return readEdit(node);
    }
    if (node.has("seek")) {
        return Recording::Seek{node["seek"].count()};
    }
    Recording::Ticks ticks{{}, node["ticks"].count(mostTicks), {}};
    for (const JsonNode& held : node["held"].items()) {
        ticks.input.push_back({held["action"].text(),
                               static_cast<std::uint8_t>(held["player"].count(255)),
                               held["pressed"].truth()});
    }
    if (!node["hashes"].text().empty()) {
        ticks.hashes = node["hashes"].hashes(ticks.count);
    }
    return ticks;
}

// Graft 1.0 ran only on Linux, so a recording that names no system is from there.
std::string recordedSystemName() {
    return thisSystem() == System::windows ? "windows" : "";
}

Json parsed(std::string_view bytes, const std::string& fileName) {
    try {
        const bool isUtf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
        return isUtf16 ? parseJson<Json>(decodeText(bytes, fileName), 16)
                       : parseJson<Json>(bytes, 16);
    } catch (const JsonError& error) {
        throw Error{error.isTooDeep ? fileName + ": is not a recording: it is nested too deeply"
                                    : fmt::format("{}: is not a whole recording: {}", fileName,
                                                  printable(error.what(), 199))};
    }
}

} // namespace

std::string encodeRecording(const Recording& recording) {
    const StartState& startState = recording.startState;
    const auto line = [](const Json& json) {
        return json.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    // The head, and then a step on each line.
    Json head{{"format", formatName},
              {"version", Recording::version},
              {"level", levelJson(recording.level)},
              {"uniqueKeys", recording.hasUniqueKeys},
              {"seed", recording.startState.seed},
              {"progress", flagsJson(startState.progress.flags)},
              {"saved", boost::algorithm::hex_lower(wire::encode(startState.progress.fields))},
              {"flags", flagsJson(startState.setup.flags)},
              {"start", startState.setup.start},
              {"plugins", pluginsJson(recording.plugins)},
              {"snapshot", boost::algorithm::hex_lower(recording.startState.snapshot)}};
    if (!recordedSystemName().empty()) {
        head["system"] = recordedSystemName();
    }
    if (!startState.settings.empty()) {
        head["settings"] = settingsJson(startState.settings);
    }
    for (std::uint8_t player = 0; player < PlayerSet::most; ++player) {
        if (startState.players.size() > 1 && startState.players.has(player)) {
            head["players"].push_back(player);
        }
    }
    if (recording.time) {
        head["time"] = *recording.time;
    }
    std::string text = line(head);
    text.back() = ',';
    text += "\"steps\":[";
    for (const Recording::Step& step : recording.steps) {
        text += (&step == recording.steps.data() ? "\n" : ",\n") + line(stepJson(step));
    }
    return text + "\n]}\n";
}

Recording parseRecording(std::string_view bytes, const std::string& fileName) {
    const Json json = parsed(bytes, fileName);
    const JsonNode root{json, fileName + ": at "};
    if (!root.has("format") || json["format"] != formatName) {
        throw Error{fileName + ": is not a recording"};
    }
    if (const std::uint64_t version = root["version"].count(); version > Recording::version) {
        throw Error{fmt::format("{}: is from a newer Graft: its version is {}, and this reads {}",
                                fileName, version, Recording::version)};
    }
    Recording recording{readLevel(root["level"], false),
                        {root["snapshot"].bytes(), root["seed"].count(), {}, false},
                        readPlugins(root["plugins"]),
                        {},
                        root.has("uniqueKeys") && root["uniqueKeys"].truth()};
    recording.isFromAnotherSystem =
        (root.has("system") ? root["system"].text() : "") != recordedSystemName();
    if (root.has("time")) {
        recording.time = root["time"].count();
    }
    StartState& startState = recording.startState;
    startState.setup = {readFlags(root["flags"]), root["start"].text()};
    startState.progress.flags = readFlags(root["progress"]);
    if (root.has("players")) {
        for (const JsonNode& player : root["players"].items()) {
            startState.players.set(player.count(PlayerSet::most - 1), true);
        }
    }
    if (root.has("settings")) {
        startState.settings = readSettingValues(root["settings"]);
    }
    try {
        startState.progress.fields = wire::decode<std::vector<NamedValue>>(root["saved"].bytes());
    } catch (const wire::Malformed& damage) {
        throw Error{fmt::format("{}: at /saved: {}", fileName, damage.what())};
    }
    for (const JsonNode& step : root["steps"].items()) {
        recording.steps.push_back(readStep(step));
        // Graft 1.0, whose recordings lack this key, had no pause after a death.
        if (auto* ticks = std::get_if<Recording::Ticks>(&recording.steps.back());
            ticks != nullptr && !root.has("uniqueKeys")) {
            ticks->input.push_back({"respawnAtOnce"});
        }
    }
    return recording;
}

} // namespace graft::host
