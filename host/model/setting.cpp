#include "model/setting.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

constexpr double largestSetting = 1e9;
constexpr double stepsPerUnit = 1e6;

std::string choicesProblem(const std::vector<SettingInfo::Choice>& choices) {
    if (choices.empty() || choices.size() > SettingInfo::mostChoices) {
        return fmt::format("it needs from 1 to {} choices", SettingInfo::mostChoices);
    }
    for (const SettingInfo::Choice& choice : choices) {
        if (!isIdentifier(choice.name)) {
            return fmt::format("choice '{}': a name is made of letters, digits, _ and -",
                               choice.name);
        }
        if (std::ranges::count(choices, choice.name, &SettingInfo::Choice::name) > 1) {
            return fmt::format("it has the choice '{}' twice", choice.name);
        }
    }
    return {};
}

std::optional<Value> nearestValue(const SettingInfo& setting, const Value& value) {
    if (setting.kind == SettingInfo::Kind::onOff) {
        return std::holds_alternative<bool>(value.data) ? std::optional{value} : std::nullopt;
    }
    if (setting.kind == SettingInfo::Kind::choice) {
        const auto* name = std::get_if<std::string>(&value.data);
        const bool isKnown = name != nullptr && std::ranges::count(setting.choices, *name,
                                                                   &SettingInfo::Choice::name) > 0;
        return isKnown ? std::optional{value} : std::nullopt;
    }
    const std::optional<double> number = numberInSetting(value);
    if (!number) {
        return std::nullopt;
    }
    if (*number >= setting.most) {
        return settingNumber(setting.most); // even if the last step is a short one
    }
    const double steps = std::round(std::max(*number - setting.least, 0.0) / setting.step);
    return settingNumber(std::min(setting.least + steps * setting.step, setting.most));
}

} // namespace

const Value* findValue(const SettingValues& values, std::string_view name) {
    const auto found = std::ranges::lower_bound(values, name, std::less<>{}, &NamedValue::name);
    return found != values.end() && found->name == name ? &found->value : nullptr;
}

void setValue(SettingValues& values, const std::string& name, Value value) {
    const auto found = std::ranges::lower_bound(values, name, {}, &NamedValue::name);
    if (found != values.end() && found->name == name) {
        found->value = std::move(value);
    } else {
        values.insert(found, {name, std::move(value)});
    }
}

std::string_view SettingInfo::plugin() const {
    return std::string_view{name}.substr(0, name.find('.'));
}

std::string_view SettingInfo::shortName() const {
    return std::string_view{name}.substr(name.find('.') + 1);
}

std::string SettingInfo::problem() const {
    if (!isIdentifier(shortName())) {
        return "a name is made of letters, digits, _ and -";
    }
    if (kind == Kind::choice) {
        if (std::string cause = choicesProblem(choices); !cause.empty()) {
            return cause;
        }
    } else if (kind == Kind::number) {
        if (!(least >= -largestSetting && least < most && most <= largestSetting)) {
            return "its range must go from a lower number to a higher one, within a billion of 0";
        }
        if (!(step >= 1 / stepsPerUnit && step <= most - least + 1 / stepsPerUnit)) {
            return "its step, which is 1 unless it is given, must be above 0 and fit in its range";
        }
    } else if (kind != Kind::onOff) {
        return "it is not a switch, a number or a choice";
    }
    return nearestValue(*this, defaultValue) == defaultValue
               ? ""
               : "its default must be " + expectation();
}

Value SettingInfo::fitted(const Value& value) const {
    // People put quotes around numbers in settings.toml.
    const auto* text = std::get_if<std::string>(&value.data);
    return (text != nullptr ? parse(*text) : nearestValue(*this, value)).value_or(defaultValue);
}

Value SettingInfo::valueIn(const SettingValues& values) const {
    const Value* chosen = findValue(values, name);
    return chosen != nullptr ? fitted(*chosen) : defaultValue;
}

Value SettingInfo::stepped(const Value& value, int steps) const {
    const Value now = fitted(value);
    if (kind == Kind::onOff) {
        return {std::get<bool>(now.data) == (steps % 2 == 0)};
    }
    if (kind == Kind::number) {
        return fitted({*numberInSetting(now) + steps * step});
    }
    const auto count = static_cast<std::ptrdiff_t>(choices.size());
    const std::ptrdiff_t index =
        std::ranges::find(choices, std::get<std::string>(now.data), &Choice::name) -
        choices.begin();
    return {choices[static_cast<std::size_t>((index + steps % count + count) % count)].name};
}

std::optional<Value> SettingInfo::parse(std::string_view text) const {
    Value value{std::string{text}};
    if (kind == Kind::number) {
        const std::optional<double> number = toNumber<double>(text);
        value = number ? settingNumber(*number) : value;
    } else if (kind == Kind::onOff && (text == "true" || text == "on" || text == "1")) {
        value = {true};
    } else if (kind == Kind::onOff && (text == "false" || text == "off" || text == "0")) {
        value = {false};
    }
    return nearestValue(*this, value) == value ? std::optional{value} : std::nullopt;
}

std::string SettingInfo::expectation() const {
    if (kind == Kind::onOff) {
        return "true or false";
    }
    if (kind == Kind::number) {
        const std::string range = fmt::format("from {} to {}", least, most);
        return step == 1 && least == std::floor(least)
                   ? "a whole number " + range
                   : fmt::format("a number {} in steps of {}", range, step);
    }
    std::string list;
    for (const Choice& choice : choices) {
        const char* separator = &choice == &choices.back() ? " or " : ", ";
        list += (list.empty() ? "" : separator) + choice.name;
    }
    return list;
}

Value settingNumber(double number) {
    if (!(std::abs(number) <= largestSetting)) {
        return {number};
    }
    const double rounded = std::round(number * stepsPerUnit) / stepsPerUnit;
    return rounded == std::floor(rounded) ? Value{static_cast<std::int64_t>(rounded)}
                                          : Value{rounded};
}

std::optional<double> numberInSetting(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return static_cast<double>(*whole);
    }
    const auto* number = std::get_if<double>(&value.data);
    return number != nullptr && std::isfinite(*number) ? std::optional{*number} : std::nullopt;
}

std::string settingText(const Value& value) {
    if (const auto* isOn = std::get_if<bool>(&value.data)) {
        return *isOn ? "true" : "false";
    }
    const auto* name = std::get_if<std::string>(&value.data);
    return name != nullptr ? *name : fmt::format("{}", numberInSetting(value).value_or(0));
}

} // namespace graft::host
