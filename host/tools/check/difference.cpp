#include "tools/check/difference.hpp"

#include "world/snapshot/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

struct ValueText {
    std::string operator()(const std::string& text) const { return "'" + text + "'"; }
    std::string operator()(Reference reference) const {
        return reference.handle == 0 ? "nothing" : fmt::format("handle {:#x}", reference.handle);
    }
    std::string operator()(const Value::List& list) const {
        std::string text;
        for (const Value& item : list) {
            text += (text.empty() ? "" : ", ") + std::visit(*this, item.data);
        }
        return "[" + text + "]";
    }
    template <class Number> std::string operator()(Number number) const {
        return fmt::format("{}", number);
    }
};

// Labels and values, in the same order for two states up to their first difference.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

NamedTexts comparableParts(const PoolState& pool) {
    NamedTexts parts;
    const auto add = [&](const std::string& part, const auto& value) {
        parts.emplace_back(fmt::format("{} of {}", part, pool.type), fmt::format("{}", value));
    };
    add("the number", pool.objects.size());
    NameTable table;
    const std::vector<graft_name> names = internAll(pool.names, table);
    for (const Column& column : pool.columns) {
        CellReader cells{column, names};
        for (std::size_t i = 0; i < pool.objects.size(); ++i) {
            const Value value = cells.nextValue();
            add("field '" + column.name + "'", std::visit(ValueText{}, value.data));
        }
    }
    for (const ObjectRecord& object : pool.objects) {
        wire::Reader::require(object.state < pool.names.size());
        add("state", ValueText{}(pool.names[object.state]));
        add("facing", object.facing);
        add("velocity.x", object.velocity.x);
        add("velocity.y", object.velocity.y);
        add("position.x", object.position.x);
        add("position.y", object.position.y);
        add("position.w", object.position.w);
        add("position.h", object.position.h);
        add("the count of random draws", object.identity.draws);
        add("the count of spawns", object.identity.children);
    }
    return parts;
}

NamedTexts comparableParts(const Snapshot& state, const std::string& type) {
    const auto pool = std::find_if(state.pools.begin(), state.pools.end(),
                                   [&](const PoolState& other) { return other.type == type; });
    return pool != state.pools.end() ? comparableParts(*pool)
                                     : NamedTexts{{"the number of " + type, "0"}};
}

NamedTexts sharedParts(const Snapshot& state) {
    NamedTexts parts;
    const auto add = [&](const std::string& label, const auto& value) {
        parts.emplace_back(label, fmt::format("{}", value));
    };
    add("the number of flags", state.flags.size());
    for (const FlagRecord& flag : state.flags) {
        add("flag '" + flag.name + "'", flag.value);
    }
    add("the number of timers", state.timers.size());
    for (const TimerRecord& timer : state.timers) {
        add("timer '" + timer.name + "'", timer.ticksLeft);
    }
    add("the number of saved fields", state.savedFields.size());
    for (const NamedValue& field : state.savedFields) {
        add("saved field '" + field.name + "'", std::visit(ValueText{}, field.value.data));
    }
    add("the number of particle bursts", state.bursts.size());
    add("the number of modifiers", state.modifiers.size());
    add("the number of edited tiles", state.tileEdits.size());
    return parts;
}

std::string compare(const NamedTexts& expected, const NamedTexts& actual) {
    const auto [wanted, found] =
        std::mismatch(expected.begin(), expected.end(), actual.begin(), actual.end());
    if (wanted == expected.end() || found == actual.end()) {
        return {};
    }
    return wanted->first != found->first
               ? wanted->first + " is missing"
               : fmt::format("{} is {}, not {}", wanted->first, found->second, wanted->second);
}

} // namespace

Difference firstDifference(std::string_view expected, std::string_view actual,
                           const std::string& plugin) {
    const Snapshot wanted = decodeSnapshot(expected);
    const Snapshot found = decodeSnapshot(actual);
    std::vector<std::string> types;
    for (const Snapshot* state : {&wanted, &found}) {
        for (const PoolState& pool : state->pools) {
            types.push_back(pool.type);
        }
    }
    const auto isOwn = [&](const std::string& type) { return type.starts_with(plugin + "."); };
    std::stable_partition(types.begin(), types.end(), isOwn);
    for (const std::string& type : types) {
        const NamedTexts before = comparableParts(wanted, type);
        const NamedTexts after = comparableParts(found, type);
        if (std::string text = compare(before, after); !text.empty()) {
            // An object that appears or disappears was often spawned or removed by another.
            return {isOwn(type) && before.front() == after.front() ? type : "", std::move(text)};
        }
    }
    const std::string text = compare(sharedParts(wanted), sharedParts(found));
    return {{}, text.empty() ? "the world differs outside any object" : text};
}

} // namespace graft::host
