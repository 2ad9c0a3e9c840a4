#include "input/script.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

namespace graft::host {
namespace {

// Such as `right` or `2:right`.
Action scriptedAction(std::string_view word, const std::string& place) {
    Action action{std::string{word}};
    if (const std::size_t colon = word.find(':'); colon != std::string_view::npos) {
        const std::optional<std::uint8_t> number = toNumber<std::uint8_t>(word.substr(0, colon));
        if (!number || *number < 1 || *number > PlayerSet::most) {
            throw Error{fmt::format("{}: '{}' must start with a player from 1 to {}, as 2:right "
                                    "does, or have no colon",
                                    place, printable(word, 100), PlayerSet::most)};
        }
        action = {std::string{word.substr(colon + 1)}, static_cast<std::uint8_t>(*number - 1)};
    }
    if (!isIdentifier(action.name)) {
        throw Error{fmt::format("{}: '{}' is not an action's name; names are made of "
                                "letters, digits, _ and -, with spaces between them",
                                place, printable(word, 100))};
    }
    return action;
}

std::string scriptWords(const Input& input) {
    std::string text;
    for (const Action& action : input) {
        text += action.player > 0 ? fmt::format(" {}:{}", action.player + 1, action.name)
                                  : ' ' + action.name;
    }
    return text;
}

} // namespace

Script Script::parse(std::string_view bytes, const std::string& fileName) {
    const std::string text = decodeText(bytes, fileName);
    Script script;
    std::set<std::string_view> used;
    std::string_view rest = text;
    for (std::size_t lineNumber = 1; !rest.empty(); ++lineNumber) {
        const std::string_view line = takeLine(rest);
        // What comes before a word is ASCII, or was refused, so bytes are columns.
        const auto place = [&](std::string_view word) {
            return fmt::format("{}:{}:{}", fileName, lineNumber, word.data() - line.data() + 1);
        };
        std::string_view words = line.substr(0, line.find('#'));
        const std::string_view first = takeWord(words);
        if (first.empty()) {
            continue;
        }
        const std::optional<std::uint64_t> tick = toNumber<std::uint64_t>(first);
        if (!tick || *tick > lastTick) {
            throw Error{fmt::format("{}: a line starts with a tick from 0 to {}, not '{}'",
                                    place(first), lastTick, printable(first, 100))};
        }
        if (!script.steps.empty() && *tick <= script.steps.back().tick) {
            throw Error{fmt::format("{}: ticks must increase, but {} follows {}", place(first),
                                    *tick, script.steps.back().tick)};
        }
        Input held;
        for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
            const bool isNew = used.insert(word).second;
            held.push_back(scriptedAction(word, isNew ? place(word) : ""));
            if (isNew) {
                script.firstUses.push_back({held.back().name, held.back().player, place(word)});
            }
        }
        sortActions(held);
        held.erase(std::unique(held.begin(), held.end()), held.end());
        script.steps.push_back({*tick, std::move(held)});
    }
    return script;
}

Input Script::at(std::uint64_t tick) const {
    const auto after = std::ranges::upper_bound(steps, tick, {}, &Step::tick);
    if (after == steps.begin()) {
        return {};
    }
    const auto step = after - 1;
    Input input = step->held;
    for (Action& action : input) {
        action.pressed = step->tick == tick &&
                         (step == steps.begin() || std::ranges::count(step[-1].held, action) == 0);
    }
    return input;
}

bool Script::uses(std::string_view action) const {
    return std::ranges::count(firstUses, action, &FirstUse::action) > 0;
}

std::uint64_t Script::length() const {
    if (steps.empty()) {
        return 0;
    }
    return steps.back().tick + (steps.back().held.empty() ? 0 : 1);
}

std::vector<std::string> Script::unknownActions(const std::vector<std::string>& known) const {
    std::vector<std::string> messages;
    for (const auto& [action, player, place] : firstUses) {
        const bool isSeating = player > 0 && (action == joinAction || action == leaveAction);
        if (!isSeating && std::ranges::find(known, action) == known.end()) {
            messages.push_back(
                fmt::format("{}: unknown action '{}'{}", place, action, suggestion(action, known)));
        }
    }
    return messages;
}

void Script::checkPlayers(PlayerSet players, std::string_view advice) const {
    for (const FirstUse& use : firstUses) {
        players.set(use.player, players.has(use.player) || use.action == joinAction);
    }
    for (const auto& [action, player, place] : firstUses) {
        if (!players.has(player)) {
            throw Error{fmt::format("{}: there is no player {}; {}", place, player + 1, advice)};
        }
    }
}

std::vector<Input> ProofJob::run() const {
    const Script script = Script::parse(bytes, name);
    if (script.length() > mostTicks) {
        throw Error{fmt::format("{}: is longer than the limit of {} ticks", name, mostTicks)};
    }
    std::vector<Input> inputs;
    while (inputs.size() < script.length()) {
        inputs.push_back(script.at(inputs.size()));
    }
    return inputs;
}

std::string scriptLines(const std::vector<Input>& inputs) {
    std::string text;
    for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
        const std::string words = scriptWords(inputs[tick]);
        if (tick == 0 || words != scriptWords(inputs[tick - 1])) {
            text += fmt::format("{}{}\n", tick, words);
        }
    }
    return text + fmt::format("{}\n", inputs.size());
}

} // namespace graft::host
