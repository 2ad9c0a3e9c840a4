// An input script: each line is a tick and the actions held from that tick on. `2:right` is the
// second player's action.
#pragma once

#include "assets/decoding.hpp"
#include "model/input.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

class Script {
public:
    static constexpr std::size_t largestFile = std::size_t{64} << 20U;
    static constexpr std::uint64_t lastTick = 1'000'000'000'000;

    /// Throws an Error that starts with `fileName:line:column`.
    [[nodiscard]] static Script parse(std::string_view bytes, const std::string& fileName);

    /// The last line holds for ever.
    [[nodiscard]] Input at(std::uint64_t tick) const;

    /// The ticks that it takes for every line to have had its effect.
    [[nodiscard]] std::uint64_t length() const;

    [[nodiscard]] bool uses(std::string_view action) const;

    /// A message for each action that is not `known`, at the place where it is first used.
    [[nodiscard]] std::vector<std::string>
    unknownActions(const std::vector<std::string>& known) const;
    /// Throws an Error at the first action of a player who is not among these, and never joins.
    void checkPlayers(PlayerSet players, std::string_view advice) const;

private:
    struct Step {
        std::uint64_t tick = 0;
        Input held; ///< sorted, and none is pressed
    };
    struct FirstUse {
        std::string action;
        std::uint8_t player = 0;
        std::string place;
    };

    std::vector<Step> steps;
    std::vector<FirstUse> firstUses;
};

/// Reads a script that is to be played to its end, as the input of each tick.
struct ProofJob {
    static constexpr DecoderMessage kind = DecoderMessage::proof;
    using Result = std::vector<Input>;
    static constexpr std::uint64_t mostTicks = 3 * 60 * 60 * 60; ///< three hours

    [[nodiscard]] std::vector<Input> run() const;

    std::string name;
    std::string bytes;
};

/// The lines of a script that holds these actions, and then lets go of all.
[[nodiscard]] std::string scriptLines(const std::vector<Input>& inputs);

} // namespace graft::host
