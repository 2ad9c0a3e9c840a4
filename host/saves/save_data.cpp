#include "saves/save_data.hpp"

#include "base/hash.hpp"
#include "base/text.hpp"
#include "saves/toml_table.hpp"
#include "world/names.hpp"

#include <boost/algorithm/hex.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <graft/vocabulary.hpp>
#include <limits>

namespace graft::host {
namespace {

// The kinds that 1.0 lacks have keys of their own too, since it would take a new name for damage.
constexpr std::array<std::string_view, 5> attemptKindNames{"unaided", "assisted", "assisted",
                                                           "untimed", "untimed"};
constexpr std::int64_t mostTicks = std::int64_t{1} << 48U;

std::optional<std::uint64_t> readTicks(const TomlTable& table, const std::string& key) {
    const std::optional<std::int64_t> ticks = table.whole(key, 0, mostTicks);
    return ticks ? std::optional{static_cast<std::uint64_t>(*ticks)} : std::nullopt;
}

std::optional<std::uint32_t> readCount(const TomlTable& table, const std::string& key) {
    const auto count = table.whole(key, 0, std::numeric_limits<std::uint32_t>::max());
    return count ? std::optional{static_cast<std::uint32_t>(*count)} : std::nullopt;
}

std::string numberLine(std::string_view key, std::optional<std::uint64_t> number) {
    return number ? fmt::format("{} = {}\n", key, std::min(*number, std::uint64_t{mostTicks})) : "";
}

std::uint64_t readHash(const TomlTable& table, const std::string& key) {
    const auto hash = toNumber<std::uint64_t>(table.text(key).value_or("0"), 16);
    if (!hash) {
        table.fail(key, "must be 16 hexadecimal digits");
    }
    return *hash;
}

std::string readBytes(const TomlTable& table, const std::string& key) {
    try {
        return boost::algorithm::unhex(table.text(key).value_or(""));
    } catch (const boost::algorithm::hex_decode_error&) {
        table.fail(key, "must be pairs of hexadecimal digits");
    }
}

// The flags are sorted by name.
void readOwners(const TomlTable& owners, std::vector<SavedFlag>& flags) {
    for (const std::string& owner : owners.keys()) {
        for (const std::string& name : owners.texts(owner).value_or(std::vector<std::string>{})) {
            const auto flag = std::ranges::lower_bound(flags, name, {}, &SavedFlag::name);
            if (flag != flags.end() && flag->name == name) {
                flag->owner = owner;
            }
        }
    }
}

Progress readProgress(const TomlTable& root) {
    const TomlTable flags = root.table("flags");
    const TomlTable fields = root.table("fields");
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
    readOwners(root.table("flag-owners"), progress.flags);
    for (const std::string& name : fields.keys()) {
        progress.fields.push_back({name, fields.value(name).value_or(Value{})});
    }
    return progress;
}

ContinuePoint readContinuePoint(const TomlTable& table) {
    ContinuePoint point{table.text("level").value_or(""), readHash(table, "checkpoint")};
    const std::string attemptKind = table.text("attempt").value_or("unaided");
    const auto* named = std::ranges::find(attemptKindNames, attemptKind);
    if (named == attemptKindNames.end()) {
        table.fail("attempt", R"(must be "unaided", "assisted" or "untimed")");
    }
    point.attemptKind = static_cast<AttemptKind>(named - attemptKindNames.begin());
    if (point.attemptKind == AttemptKind::together && !table.truth("together").value_or(false)) {
        point.attemptKind = AttemptKind::untimed;
    }
    if (table.truth("modded").value_or(false)) {
        point.attemptKind = std::max(point.attemptKind, AttemptKind::modded);
    }
    point.snapshot = readBytes(table, "snapshot");
    point.unmoddedSnapshot = readBytes(table, "unmodded-snapshot");
    point.stateAtStart = readBytes(table, "state-at-start");
    point.levelHash = readHash(table, "level-hash");
    point.snapshotHash = readHash(table, "snapshot-hash");
    const TomlTable plugins = table.table("plugins");
    for (const std::string& name : plugins.keys()) {
        point.pluginHashes[name] = readHash(plugins, name);
    }
    return point;
}

std::string continuePointText(const ContinuePoint& point) {
    std::string text = fmt::format(
        R"(
[continue]
level = {}
checkpoint = "{}"
attempt = "{}"
modded = {}
together = {}
level-hash = "{}"
snapshot-hash = "{}"
snapshot = "{}"
unmodded-snapshot = "{}"
state-at-start = "{}"

[continue.plugins]
)",
        tomlText(point.level), hashText(point.checkpoint),
        attemptKindNames.at(static_cast<std::size_t>(point.attemptKind)),
        point.attemptKind == AttemptKind::modded, point.attemptKind == AttemptKind::together,
        hashText(point.levelHash), hashText(point.snapshotHash),
        boost::algorithm::hex_lower(point.snapshot),
        boost::algorithm::hex_lower(point.unmoddedSnapshot),
        boost::algorithm::hex_lower(point.stateAtStart));
    for (const auto& [name, hash] : point.pluginHashes) {
        text += fmt::format("{} = \"{}\"\n", tomlText(name), hashText(hash));
    }
    return text;
}

std::string progressText(const Progress& progress) {
    std::string text = "\n[flags]\n";
    std::map<std::string, std::vector<std::string>> owned;
    for (const auto& [name, value, owner] : progress.flags) {
        text += fmt::format("{} = {}\n", tomlText(name), tomlValue({value}));
        if (!owner.empty()) {
            owned[owner].push_back(name);
        }
    }
    text += "\n[flag-owners]\n";
    for (const auto& [owner, names] : owned) {
        text += fmt::format("{} = {}\n", tomlText(owner), tomlTexts(names));
    }
    text += "\n[fields]\n";
    for (const auto& [name, value] : progress.fields) {
        text += fmt::format("{} = {}\n", tomlText(name), tomlValue(value));
    }
    return text;
}

} // namespace

bool LevelRecord::add(std::uint64_t ticks, AttemptKind attemptKind) {
    const auto beats = [&](std::optional<std::uint64_t> time) { return !time || ticks < *time; };
    if (attemptKind == AttemptKind::together) {
        const bool isBest = beats(bestTogether);
        bestTogether = isBest ? ticks : bestTogether;
        return isBest;
    }
    std::optional<std::uint64_t>& ofItsKind = attemptKind == AttemptKind::unaided    ? best
                                              : attemptKind == AttemptKind::assisted ? bestAssisted
                                                                                     : bestModded;
    if (attemptKind == AttemptKind::untimed || !beats(best) || !beats(ofItsKind)) {
        return false;
    }
    ofItsKind = ticks;
    return true;
}

void setCoinsFound(Progress& progress, const SaveData& save) {
    const std::string name{textOf(flags::coinsFound)};
    double sum = 0;
    for (const auto& [level, record] : save.finished) {
        sum += record.coins.value_or(0);
    }
    std::vector<SavedFlag>& all = progress.flags;
    std::erase_if(all, [&](const SavedFlag& flag) { return flag.name == name; });
    if (sum > 0) {
        all.insert(
            std::ranges::find_if(all, [&](const SavedFlag& flag) { return flag.name > name; }),
            {name, sum});
    }
}

std::string encodeSave(const SaveData& save) {
    std::string text =
        fmt::format("# A saved game of Graft. Times are in ticks of 1/60 s.\nversion = {}\n{}",
                    SaveData::version, numberLine("played", save.ticksPlayed));
    if (save.unclaimedKeys) {
        text += fmt::format("unclaimed-levels = {}\n", tomlTexts(*save.unclaimedKeys));
    }
    for (const auto& [level, record] : save.finished) {
        text +=
            fmt::format("\n[finished.{}]\n{}{}{}", tomlText(level), numberLine("best", record.best),
                        numberLine("best-assisted", record.bestAssisted),
                        numberLine("best-modded", record.bestModded));
        text += numberLine("best-together", record.bestTogether);
        text += numberLine("coins", record.coins) + numberLine("deaths", record.deaths);
    }
    text += splitsText(save.splits) + progressText(save.progress);
    if (save.continuePoint) {
        text += continuePointText(*save.continuePoint);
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
        save.finished[level] = {
            readTicks(record, "best"),        readTicks(record, "best-assisted"),
            readTicks(record, "best-modded"), readCount(record, "coins"),
            readCount(record, "deaths"),      readTicks(record, "best-together")};
    }
    save.splits = readSplits(root);
    save.progress = readProgress(root);
    save.unclaimedKeys.reset();
    if (const auto names = root.texts("unclaimed-levels")) {
        save.unclaimedKeys.emplace(names->begin(), names->end());
    }
    if (root.has("continue")) {
        save.continuePoint = readContinuePoint(root.table("continue"));
    }
    return save;
}

} // namespace graft::host
