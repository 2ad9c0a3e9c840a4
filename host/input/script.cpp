#include "input/script.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <set>

namespace graft::host {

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
        std::set<std::string_view> held;
        for (std::string_view word = takeWord(words); !word.empty(); word = takeWord(words)) {
            if (!isIdentifier(word)) {
                throw Error{fmt::format("{}: '{}' is not an action's name; names are made of "
                                        "letters, digits, _ and -, with spaces between them",
                                        place(word), printable(word, 100))};
            }
            held.insert(word);
            if (used.insert(word).second) {
                script.firstUses.push_back({std::string{word}, place(word)});
            }
        }
        script.steps.push_back({*tick, {held.begin(), held.end()}});
    }
    return script;
}

Input Script::at(std::uint64_t tick) const {
    const auto after = std::ranges::upper_bound(steps, tick, {}, &Step::tick);
    if (after == steps.begin()) {
        return {};
    }
    const auto step = after - 1;
    Input input;
    for (const std::string& name : step->held) {
        const bool wasHeld = step->tick < tick || (step != steps.begin() &&
                                                   std::ranges::binary_search(step[-1].held, name));
        input.push_back({.name = name, .pressed = !wasHeld});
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
    for (const auto& [action, place] : firstUses) {
        if (std::ranges::find(known, action) == known.end()) {
            messages.push_back(
                fmt::format("{}: unknown action '{}'{}", place, action, suggestion(action, known)));
        }
    }
    return messages;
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
        if (tick > 0 &&
            std::ranges::equal(inputs[tick], inputs[tick - 1], {}, &Action::name, &Action::name)) {
            continue;
        }
        text += std::to_string(tick);
        for (const Action& action : inputs[tick]) {
            text += ' ' + action.name;
        }
        text += '\n';
    }
    return text + fmt::format("{}\n", inputs.size());
}

} // namespace graft::host
