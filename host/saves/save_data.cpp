#include "saves/save_data.hpp"

#include "base/hash.hpp"
#include "saves/toml_table.hpp"

#include <boost/algorithm/hex.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace graft::host {
namespace {

constexpr std::array<std::string_view, 3> meritNames{"unaided", "assisted", "untimed"};
constexpr std::int64_t mostTicks = std::int64_t{1} << 48U;

std::optional<std::uint64_t> readTicks(const TomlTable& table, const std::string& key) {
    const std::optional<std::int64_t> ticks = table.whole(key, 0, mostTicks);
    return ticks ? std::optional{static_cast<std::uint64_t>(*ticks)} : std::nullopt;
}

std::string ticksLine(std::string_view key, std::optional<std::uint64_t> ticks) {
    return ticks ? fmt::format("{} = {}\n", key, std::min(*ticks, std::uint64_t{mostTicks})) : "";
}

std::uint64_t readHash(const TomlTable& table, const std::string& key) {
    const std::string digits = table.text(key).value_or("0");
    std::uint64_t hash = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, hash, 16);
    if (stop != end || error != std::errc{}) {
        table.fail(key, "must be 16 hexadecimal digits");
    }
    return hash;
}

Progress readProgress(const TomlTable& flags, const TomlTable& fields) {
    Progress progress;
    for (const std::string& name : flags.keys()) {
        const Value value = flags.value(name).value_or(Value{});
        const auto* whole = std::get_if<std::int64_t>(&value.data);
        const auto* number = std::get_if<double>(&value.data);
        if (whole == nullptr && (number == nullptr || !std::isfinite(*number))) {
            flags.fail(name, "must be a number");
        }
        progress.flags.push_back({name, whole != nullptr ? static_cast<double>(*whole) : *number});
    }
    for (const std::string& name : fields.keys()) {
        progress.fields.push_back({name, fields.value(name).value_or(Value{})});
    }
    return progress;
}

Bookmark readBookmark(const TomlTable& table) {
    Bookmark mark{table.text("level").value_or(""), readHash(table, "checkpoint")};
    const std::string merit = table.text("attempt").value_or("unaided");
    const auto* named = std::ranges::find(meritNames, merit);
    if (named == meritNames.end()) {
        table.fail("attempt", R"(must be "unaided", "assisted" or "untimed")");
    }
    mark.merit = static_cast<Merit>(named - meritNames.begin());
    try {
        mark.snapshot = boost::algorithm::unhex(table.text("snapshot").value_or(""));
    } catch (const boost::algorithm::hex_decode_error&) {
        table.fail("snapshot", "must be pairs of hexadecimal digits");
    }
    mark.levelHash = readHash(table, "level-hash");
    mark.snapshotHash = readHash(table, "snapshot-hash");
    const TomlTable plugins = table.table("plugins");
    for (const std::string& name : plugins.keys()) {
        mark.pluginHashes[name] = readHash(plugins, name);
    }
    return mark;
}

std::string bookmarkText(const Bookmark& mark) {
    std::string text = fmt::format(
        R"(
[continue]
level = {}
checkpoint = "{}"
attempt = "{}"
level-hash = "{}"
snapshot-hash = "{}"
snapshot = "{}"

[continue.plugins]
)",
        tomlText(mark.level), hashText(mark.checkpoint),
        meritNames.at(static_cast<std::size_t>(mark.merit)), hashText(mark.levelHash),
        hashText(mark.snapshotHash), boost::algorithm::hex_lower(mark.snapshot));
    for (const auto& [name, hash] : mark.pluginHashes) {
        text += fmt::format("{} = \"{}\"\n", tomlText(name), hashText(hash));
    }
    return text;
}

// Takes its values off `room`. No described field nests deeper than a list of points.
bool fitsIn(const Value& value, std::size_t& room, int depth = 0) {
    if (room == 0 || depth > 4) {
        return false;
    }
    --room;
    const auto* list = std::get_if<Value::List>(&value.data);
    return list == nullptr || std::ranges::all_of(*list, [&](const Value& item) {
               return fitsIn(item, room, depth + 1);
           });
}

} // namespace

bool LevelRecord::add(std::uint64_t ticks, Merit merit) {
    const auto beats = [&](std::optional<std::uint64_t> time) { return !time || ticks < *time; };
    if (merit == Merit::untimed || !beats(best) ||
        (merit == Merit::assisted && !beats(bestAssisted))) {
        return false;
    }
    (merit == Merit::unaided ? best : bestAssisted) = ticks;
    return true;
}

std::string encodeSave(const SaveData& save) {
    std::string text =
        fmt::format("# A saved game of Graft. Times are in ticks of 1/60 s.\nversion = {}\n{}",
                    SaveData::version, ticksLine("played", save.ticksPlayed));
    for (const auto& [level, record] : save.finished) {
        text +=
            fmt::format("\n[finished.{}]\n{}{}", tomlText(level), ticksLine("best", record.best),
                        ticksLine("best-assisted", record.bestAssisted));
    }
    text += "\n[flags]\n";
    for (const auto& [name, value] : save.progress.flags) {
        text += fmt::format("{} = {}\n", tomlText(name), tomlValue({value}));
    }
    text += "\n[fields]\n";
    for (const auto& [name, value] : save.progress.fields) {
        text += fmt::format("{} = {}\n", tomlText(name), tomlValue(value));
    }
    if (save.bookmark) {
        text += bookmarkText(*save.bookmark);
    }
    return text + "\n[end]\n";
}

SaveData parseSave(std::string_view bytes, const std::string& fileName) {
    const TomlTable root{bytes, fileName};
    root.checkVersion(SaveData::version);
    // TOML that is cut off at the end of a line is still TOML.
    for (const char* key : {"version", "end"}) {
        if (!root.has(key)) {
            root.fail(key, "is missing, so this is not a whole save");
        }
    }
    SaveData save;
    save.ticksPlayed = readTicks(root, "played").value_or(0);
    const TomlTable finished = root.table("finished");
    for (const std::string& level : finished.keys()) {
        const TomlTable record = finished.table(level);
        save.finished[level] = {readTicks(record, "best"), readTicks(record, "best-assisted")};
    }
    save.progress = readProgress(root.table("flags"), root.table("fields"));
    if (root.has("continue")) {
        save.bookmark = readBookmark(root.table("continue"));
    }
    return save;
}

Progress storable(const Progress& progress) {
    // Well within what `TomlFile` reads.
    std::size_t room = 200'000;
    std::map<std::string, double> flags;
    for (const auto& [name, value] : progress.flags) {
        if (std::isfinite(value) && fitsIn({value}, room)) {
            flags[name] = value;
        }
    }
    std::map<std::string, Value> fields;
    for (const auto& [name, value] : progress.fields) {
        if (std::size_t left = room; fitsIn(value, left)) {
            fields[name] = value;
            room = left;
        }
    }
    Progress kept;
    for (const auto& [name, value] : flags) {
        kept.flags.push_back({name, value});
    }
    for (auto& [name, value] : fields) {
        kept.fields.push_back({name, std::move(value)});
    }
    return kept;
}

} // namespace graft::host
