#include "levels/tiled/map_builder.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace graft::host::tiled {
namespace {

// The setters below give null on success, and otherwise the kind of value that the property takes.
using ExpectedKind = const char*;

ExpectedKind setText(const Value& value, std::string& setting) {
    const auto* text = std::get_if<std::string>(&value.data);
    if (text == nullptr) {
        return "text";
    }
    setting = text->empty() ? setting : *text;
    return nullptr;
}

bool setWhole(const Value& value, int lowest, int highest, std::uint32_t& setting) {
    const double number = numberOf(value).value_or(-1);
    const bool fits = number >= lowest && number <= highest && number == std::floor(number);
    setting = fits ? static_cast<std::uint32_t>(number) : setting;
    return fits;
}

ExpectedKind setViewSide(const Value& value, std::uint32_t& side) {
    return setWhole(value, 64, 2048, side) ? nullptr : "a whole number from 64 to 2048";
}

// The words of text such as `[320, 180]`.
std::vector<std::string> wordsOf(std::string text, std::string_view separators) {
    std::ranges::replace_if(
        text, [&](char c) { return separators.find(c) != std::string_view::npos; }, ' ');
    std::vector<std::string> words;
    std::string_view rest = text;
    for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
        words.emplace_back(word);
    }
    return words;
}

ExpectedKind setView(const Value& value, Level& level) {
    Value::List sides;
    if (const auto* list = std::get_if<Value::List>(&value.data)) {
        sides = *list;
    } else if (const auto* text = std::get_if<std::string>(&value.data)) {
        if (text->empty()) {
            return nullptr;
        }
        for (std::string& word : wordsOf(*text, "[],x")) {
            sides.push_back({std::move(word)});
        }
    }
    std::uint32_t width = 0;
    if (sides.size() != 2 || setViewSide(sides[0], width) != nullptr ||
        setViewSide(sides[1], level.viewHeight) != nullptr) {
        return "a width and a height from 64 to 2048, such as 320, 180";
    }
    level.viewWidth = width;
    return nullptr;
}

ExpectedKind setFlagValue(const std::string& name, const Value& value, Level& level) {
    const std::optional<bool> truth = truthOf(value);
    const std::optional<double> number = truth ? (*truth ? 1.0 : 0.0) : numberOf(value);
    if (!number) {
        return "a number, true or false";
    }
    level.setup.flags.push_back({name, *number});
    return nullptr;
}

ExpectedKind setFlagList(const Value& value, Level& level) {
    constexpr ExpectedKind wanted = "text such as powers.dash, keys=2";
    const auto* text = std::get_if<std::string>(&value.data);
    if (text == nullptr) {
        return wanted;
    }
    const std::vector<std::string> words = wordsOf(*text, ",{}\n");
    std::string joined;
    for (const std::string& word : words) {
        joined += joined.ends_with('=') || word.starts_with('=') ? word : " " + word;
    }
    for (const std::string& word : wordsOf(joined, {})) {
        const std::size_t sign = word.find('=');
        const Value given{sign == std::string::npos ? std::string{"true"} : word.substr(sign + 1)};
        if (setFlagValue(word.substr(0, sign), given, level) != nullptr) {
            return wanted;
        }
    }
    return nullptr;
}

ExpectedKind setStart(const Value& value, Level& level) {
    std::string wanted;
    if (const auto* object = std::get_if<Reference>(&value.data)) {
        wanted = object->handle != 0 ? std::to_string(object->handle) : "";
    } else if (const auto* id = std::get_if<std::int64_t>(&value.data)) {
        wanted = std::to_string(*id);
    } else if (setText(value, wanted) != nullptr) {
        return "an object";
    }
    if (!wanted.empty() && keyOfObject(level, wanted).empty()) {
        return "one of the map's objects, or a name that only one of them has";
    }
    level.setup.start = wanted;
    return nullptr;
}

ExpectedKind setBackground(const Value& value, Level& level) {
    std::string text;
    std::uint32_t rgb = 0;
    if (setText(value, text) != nullptr || (text.size() != 7 && text.size() != 9) ||
        text[0] != '#' || std::from_chars(&text[1], &text[7], rgb, 16).ptr != &text[7]) {
        return "a colour";
    }
    level.background = rgb << 8U | 0xffU;
    level.hasOwnBackground = true;
    return nullptr;
}

ExpectedKind applySetting(const std::string& name, const Property& property, Level& level) {
    const Value& value = property.value;
    const std::map<std::string_view, std::string*> texts{
        {"name", &level.name}, {"next", &level.next}, {"music", &level.music}};
    if (const auto text = texts.find(name); text != texts.end()) {
        return setText(value, *text->second);
    }
    if (name == "gems") {
        return setWhole(value, 0, 99, level.gems) ? nullptr : "a whole number from 0 to 99";
    }
    if (name == "view.width" || name == "view.x") {
        return setViewSide(value, level.viewWidth);
    }
    if (name == "view.height" || name == "view.y") {
        return setViewSide(value, level.viewHeight);
    }
    if (constexpr std::string_view prefix = "flags."; name.starts_with(prefix)) {
        return setFlagValue(name.substr(prefix.size()), value, level);
    }
    const std::map<std::string_view, ExpectedKind (*)(const Value&, Level&)> others{
        {"view", setView},
        {"flags", setFlagList},
        {"start", setStart},
        {"background", setBackground}};
    if (const auto other = others.find(name); other != others.end()) {
        return other->second(value, level);
    }
    // Any other is the designer's own, unless it looks misspelt.
    const std::string hint = suggestion(name, {"name", "next", "music", "gems", "view", "start",
                                               "flags", "background", "pluginDraws"});
    if (!hint.empty()) {
        level.warnings.push_back(
            fmt::format("{}: the game has no use for the map's property '{}'{}", property.place,
                        printable(name, 100), hint));
    }
    return nullptr;
}

} // namespace

void applySettings(const Properties& properties, Level& level) {
    for (const auto& [name, property] : properties) {
        if (const ExpectedKind wanted = applySetting(name, property, level)) {
            level.warnings.push_back(
                fmt::format("{}: the map's property '{}' must be {}, so it is ignored",
                            property.place, printable(name, 100), wanted));
        }
    }
}

} // namespace graft::host::tiled
