// The settings that plugins declare, and the values that they can take.
#pragma once

#include "base/value.hpp"

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// By `MOD.NAME`, sorted. They are as the player chose them, and so may name a setting that no
/// plugin has now, or be outside its present range.
using SettingValues = std::vector<NamedValue>;

/// Null if it has none.
[[nodiscard]] const Value* findValue(const SettingValues& values, std::string_view name);
void setValue(SettingValues& values, const std::string& name, Value value);

struct SettingInfo {
    static constexpr std::size_t mostPerPlugin = 100;
    static constexpr std::size_t mostChoices = 100;

    enum class Kind : std::uint8_t { onOff, number, choice };

    struct Choice {
        std::string name;
        std::string label; ///< empty if it has none
    };

    [[nodiscard]] std::string_view plugin() const;
    [[nodiscard]] std::string_view shortName() const;

    /// What is wrong with the declaration; empty if nothing is. The functions below need that.
    [[nodiscard]] std::string problem() const;
    /// The nearest number that it takes, or the default for any other value that it does not take.
    [[nodiscard]] Value fitted(const Value& value) const;
    [[nodiscard]] Value valueIn(const SettingValues& values) const;
    /// So many steps on from `value`. A number stops at its ends, and a choice goes round.
    [[nodiscard]] Value stepped(const Value& value, int steps) const;
    /// Nothing unless the text is exactly a value that it takes.
    [[nodiscard]] std::optional<Value> parse(std::string_view text) const;
    /// Such as `a whole number from 1 to 9`.
    [[nodiscard]] std::string expectation() const;

    std::string name; ///< `MOD.NAME`
    std::string label{};
    std::string help{};
    Kind kind = Kind::onOff;
    Value defaultValue{};
    double least = 0;
    double most = 0;
    double step = 0;
    std::vector<Choice> choices{};
};

/// A setting as a world has it.
struct SettingState {
    std::string name; ///< `MOD.NAME`
    Value value;
    bool isNew = false; ///< its plugin has yet to be told of this value
};

/// Rounded to six decimals, so that steps of 0.1 add up. A whole number is held as an integer.
[[nodiscard]] Value settingNumber(double number);
/// Nothing unless it is a finite number.
[[nodiscard]] std::optional<double> numberInSetting(const Value& value);
/// As `--set` takes it.
[[nodiscard]] std::string settingText(const Value& value);

} // namespace graft::host
