// Where a run started, and all that was done to it from outside.
#pragma once

#include "assets/data_files.hpp"
#include "assets/decoding.hpp"
#include "mods/load_plan.hpp"
#include "session/link/connection.hpp"

#include <variant>

namespace graft::host {

struct Recording {
    static constexpr int version = 1;
    static constexpr std::size_t largestFile = 256 * mebibyte;

    struct Plugin {
        std::string name;
        std::string version;
        std::uint64_t hash = 0;
        LoadState status = LoadState::loaded;
        std::string reason;
        std::vector<DataFileHash> files{}; ///< those that it read while it registered
    };

    /// Updates with one input.
    struct Ticks {
        Input input;
        std::uint64_t count = 0;
        std::vector<std::uint64_t> hashes; ///< of the state after each, or none
    };

    struct LevelChange {
        std::string location;
        std::uint64_t hash = 0;
        bool keepsPlayer = false;
    };

    struct PluginChange {
        std::vector<Plugin> plugins;
        std::uint64_t rollback = 0; ///< it holds from this many ticks ago
        std::string snapshot{};     ///< of the state now, if a fault made it need a repair
    };

    struct Seek {
        std::uint64_t tick = 0;
    };

    using Step = std::variant<Ticks, LevelChange, PluginChange, Edit, Seek>;

    /// Starts one that has no steps.
    [[nodiscard]] static Recording from(const LevelFile& level, const StartState& startState,
                                        const LoadPlan& loadPlan);

    /// `hash` may be null.
    void addTick(const Input& input, const std::uint64_t* hash);
    void addPlugins(const LoadPlan& loadPlan, std::uint64_t rollback, const std::string& snapshot);

    LevelChange level;
    StartState startState;
    std::vector<Plugin> plugins;
    std::vector<Step> steps;
    /// If not, as in those of version 1.0, its levels have no `Level::keyPrefix`.
    bool hasUniqueKeys = false;
    /// If so, the hashes of its plugins are of libraries that this system cannot have.
    bool isFromAnotherSystem = false;
    /// Of a best run: the level's clock at the goal.
    std::optional<std::uint64_t> time{};
};

[[nodiscard]] std::string encodeRecording(const Recording& recording);
/// Throws an Error that names the file, the place and the cause.
[[nodiscard]] Recording parseRecording(std::string_view bytes, const std::string& fileName);

/// Parses a recording that may be a stranger's: see assets/decoding.hpp.
struct ReplayJob {
    static constexpr DecoderMessage kind = DecoderMessage::replay;
    using Result = Recording;

    [[nodiscard]] Recording run() const { return parseRecording(bytes, name); }

    std::string name;
    std::string bytes;
};

} // namespace graft::host
