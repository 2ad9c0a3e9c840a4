#include "saves/splits.hpp"

#include "saves/save_data.hpp"
#include "saves/toml_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <numeric>

namespace graft::host {
namespace {

constexpr std::array<std::string_view, 3> worldRunKinds{"unaided", "assisted", "modded"};

SplitTimes& timesOfKind(WorldRecord& record, AttemptKind attemptKind) {
    return attemptKind == AttemptKind::unaided    ? record.best
           : attemptKind == AttemptKind::assisted ? record.bestAssisted
                                                  : record.bestModded;
}

// As with a level's time, a run with help must beat the unaided one too.
SplitTimes timesToBeat(WorldRecord record, AttemptKind attemptKind) {
    const SplitTimes& own = timesOfKind(record, attemptKind);
    const bool isOwnFaster =
        !own.empty() && (record.best.empty() || totalOf(own) < totalOf(record.best));
    return isOwnFaster ? own : record.best;
}

std::string splitTimesLine(std::string_view key, const SplitTimes& times) {
    return times.empty() ? "" : fmt::format("{} = [{}]\n", key, fmt::join(times, ", "));
}

SplitTimes readSplitTimes(const TomlTable& table, const std::string& key, std::size_t least,
                          std::size_t most) {
    constexpr std::int64_t longest = std::int64_t{1} << 48U;
    const std::optional<Value> value = table.value(key);
    if (!value) {
        return {};
    }
    const auto* list = std::get_if<Value::List>(&value->data);
    if (list == nullptr || list->size() < least || list->size() > most) {
        table.fail(key, "must be a list with a time for each level");
    }
    SplitTimes times;
    for (const Value& item : *list) {
        const auto* ticks = std::get_if<std::int64_t>(&item.data);
        if (ticks == nullptr || *ticks < 0 || *ticks > longest) {
            table.fail(key, "must hold only numbers of ticks");
        }
        times.push_back(static_cast<std::uint64_t>(*ticks));
    }
    return times;
}

std::vector<std::string> readSplitLevels(const TomlTable& table) {
    return table.texts("levels").value_or(std::vector<std::string>{});
}

std::optional<WorldRun> readWorldRun(const TomlTable& table) {
    WorldRun run{readSplitLevels(table)};
    const std::size_t count = run.levels.size();
    run.times = readSplitTimes(table, "times", 1, count);
    run.rival = readSplitTimes(table, "against", count, count);
    const auto* kind = std::ranges::find(worldRunKinds, table.text("attempt").value_or("unaided"));
    if (kind == worldRunKinds.end()) {
        table.fail("attempt", R"(must be "unaided", "assisted" or "modded")");
    }
    run.attemptKind = static_cast<AttemptKind>(kind - worldRunKinds.begin());
    return run.times.empty() ? std::nullopt : std::optional{std::move(run)};
}

} // namespace

std::uint64_t totalOf(const SplitTimes& times, std::size_t count) {
    const auto end = times.begin() + static_cast<std::ptrdiff_t>(std::min(count, times.size()));
    return std::accumulate(times.begin(), end, std::uint64_t{0});
}

void Splits::add(const std::vector<std::string>& way, const std::string& level, std::uint64_t ticks,
                 AttemptKind attemptKind) {
    if (way.size() > 1 && way.front() == level) {
        run = WorldRun{way};
    }
    if (!run || run->levels != way || run->isWhole() || way[run->times.size()] != level ||
        attemptKind >= AttemptKind::together) {
        run.reset();
        return;
    }
    run->times.push_back(ticks);
    run->attemptKind = std::max(run->attemptKind, attemptKind);
    const auto stored = records.find(way.front());
    // Times for another list of levels mean nothing for this one.
    WorldRecord record =
        stored != records.end() && stored->second.levels == way ? stored->second : WorldRecord{way};
    run->rival = timesToBeat(record, run->attemptKind);
    if (run->isRecord()) {
        timesOfKind(record, run->attemptKind) = run->times;
        records[way.front()] = std::move(record);
    }
}

std::string splitsText(const Splits& splits) {
    std::string text;
    for (const auto& [first, record] : splits.records) {
        text += fmt::format("\n[splits.{}]\nlevels = {}\n{}{}{}", tomlText(first),
                            tomlTexts(record.levels), splitTimesLine("best", record.best),
                            splitTimesLine("best-assisted", record.bestAssisted),
                            splitTimesLine("best-modded", record.bestModded));
    }
    if (const std::optional<WorldRun>& run = splits.run) {
        text += fmt::format(
            "\n[world-run]\nlevels = {}\nattempt = \"{}\"\n{}{}", tomlTexts(run->levels),
            worldRunKinds.at(static_cast<std::size_t>(run->attemptKind)),
            splitTimesLine("times", run->times), splitTimesLine("against", run->rival));
    }
    return text;
}

Splits readSplits(const TomlTable& save) {
    Splits splits;
    const TomlTable worlds = save.table("splits");
    for (const std::string& first : worlds.keys()) {
        const TomlTable table = worlds.table(first);
        const std::vector<std::string> levels = readSplitLevels(table);
        const auto whole = [&](const std::string& key) {
            return readSplitTimes(table, key, levels.size(), levels.size());
        };
        splits.records[first] = {levels, whole("best"), whole("best-assisted"),
                                 whole("best-modded")};
    }
    splits.run = readWorldRun(save.table("world-run"));
    return splits;
}

} // namespace graft::host
