#include "report/difference.hpp"

#include "base/text.hpp"
#include "world/names.hpp"
#include "world/snapshot/columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace graft::host {
namespace {

struct ValueText {
    std::string operator()(const std::string& text) const {
        return "'" + printable(text, 100) + "'";
    }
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
    NameTable table;
    const std::vector<graft_name> names = internAll(pool.names, table);
    for (const Column& column : pool.columns) {
        CellReader cells{column, names};
        for (std::size_t i = 0; i < pool.objects.size(); ++i) {
            const Value value = cells.nextValue();
            add("field '" + printable(column.name, 100) + "'", std::visit(ValueText{}, value.data));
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

using PoolPair = std::pair<const PoolState*, const PoolState*>;

// The work is bounded by the size of `actual`, which is the caller's own.
Difference poolDifference(const std::string& type, const PoolPair& pools, bool isSuspect) {
    const auto [wanted, found] = pools;
    const auto countOf = [](const PoolState* pool) {
        return pool != nullptr ? pool->objects.size() : 0;
    };
    if (countOf(wanted) != countOf(found)) {
        // An object that appears or disappears was often spawned or removed by another.
        return {{},
                fmt::format("the number of {} is {}, not {}", printable(type, 200), countOf(found),
                            countOf(wanted))};
    }
    if (countOf(found) == 0) {
        return {};
    }
    return {isSuspect ? type : "",
            wanted->columns.size() != found->columns.size()
                ? type + " has other fields"
                : compare(comparableParts(*wanted), comparableParts(*found))};
}

} // namespace

Difference firstDifference(std::string_view expected, std::string_view actual,
                           const std::vector<std::string>& suspects) {
    const Snapshot wanted = decodeSnapshot(expected);
    const Snapshot found = decodeSnapshot(actual);
    std::map<std::string, PoolPair> pools;
    for (const PoolState& pool : wanted.pools) {
        pools[pool.type].first = &pool;
    }
    for (const PoolState& pool : found.pools) {
        pools[pool.type].second = &pool;
    }
    for (const bool isSuspect : {true, false}) {
        for (const auto& [type, pair] : pools) {
            if ((std::ranges::count(suspects, pluginOf(type)) > 0) != isSuspect) {
                continue;
            }
            if (Difference first = poolDifference(type, pair, isSuspect); !first.text.empty()) {
                return first;
            }
        }
    }
    const std::string text = compare(sharedParts(wanted), sharedParts(found));
    return {{}, text.empty() ? "the world differs outside any object" : text};
}

} // namespace graft::host
