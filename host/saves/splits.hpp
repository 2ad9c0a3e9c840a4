// Times for a whole world, played in order.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace graft::host {

enum class AttemptKind : std::uint8_t;
class TomlTable;

/// The ticks that each of a world's levels took, in order.
using SplitTimes = std::vector<std::uint64_t>;

/// Of the first `count` levels, or of as many as there are.
[[nodiscard]] std::uint64_t totalOf(const SplitTimes& times, std::size_t count = SIZE_MAX);

/// The fastest whole runs through a world. Each is empty if there has been none.
struct WorldRecord {
    std::vector<std::string> levels; ///< their locations
    SplitTimes best{};
    SplitTimes bestAssisted{};
    SplitTimes bestModded{};
    friend bool operator==(const WorldRecord&, const WorldRecord&) = default;
};

/// The run through a world that the last finish was a part of.
struct WorldRun {
    std::vector<std::string> levels;
    SplitTimes times{};        ///< of those that are finished; never empty
    AttemptKind attemptKind{}; ///< the least pure of theirs
    SplitTimes rival{};        ///< the record that it is measured against; empty if there is none

    [[nodiscard]] bool isWhole() const { return times.size() == levels.size(); }
    [[nodiscard]] bool isRecord() const {
        return isWhole() && (rival.empty() || totalOf(times) < totalOf(rival));
    }
    friend bool operator==(const WorldRun&, const WorldRun&) = default;
};

struct Splits {
    std::map<std::string, WorldRecord> records; ///< by the world's first level
    std::optional<WorldRun> run;

    /// Takes a finish of `level`. `way` is the levels of its world in order, if it has a world.
    /// The first of them begins a run, the next goes on with it, and any other level ends it.
    void add(const std::vector<std::string>& way, const std::string& level, std::uint64_t ticks,
             AttemptKind attemptKind);
    friend bool operator==(const Splits&, const Splits&) = default;
};

/// As tables of the save.
[[nodiscard]] std::string splitsText(const Splits& splits);
/// Throws an Error that names the file, the place and the cause.
[[nodiscard]] Splits readSplits(const TomlTable& save);

} // namespace graft::host
