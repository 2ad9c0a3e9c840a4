#include "tools/tiled/classes.hpp"

#include "base/hash.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace graft::host::project_files {
namespace {

// Tiled has no place for help, but it sorts members by name, so notes stand beside their subject.
using tiled::helpMark;

std::string plainText(const Value& value) {
    if (const auto* list = std::get_if<Value::List>(&value.data)) {
        std::vector<std::string> items;
        for (const Value& item : *list) {
            const bool isNested = std::holds_alternative<Value::List>(item.data);
            items.push_back(isNested ? fmt::format("[{}]", plainText(item)) : plainText(item));
        }
        return fmt::format("{}", fmt::join(items, ", "));
    }
    return std::visit(
        []<class T>(const T& held) {
            if constexpr (std::is_same_v<T, Reference> || std::is_same_v<T, Value::List>) {
                return std::string{};
            } else {
                return fmt::format("{}", held);
            }
        },
        value.data);
}

bool isEnum(const PropertySummary& property) {
    return !property.shape.choices.empty() && property.shape.capacity == 0;
}

// `enumKey` is spelt one way in a project, and another in an object types file.
Json membersOf(const TypeSummary& type, const char* enumKey) {
    Json members = Json::array();
    if (!type.help.empty()) {
        members.push_back(tiledProperty(std::string{helpMark}, {type.help}));
    }
    for (const PropertySummary& property : type.properties) {
        Json member = tiledProperty(property.name, property.defaultValue);
        const auto* text = std::get_if<std::string>(&property.defaultValue.data);
        if (isEnum(property)) {
            member = tiledProperty(property.name, {plainText(property.defaultValue)});
            member[enumKey] = enumNameOf(type.name, property.name);
        } else if (property.shape.kind == GRAFT_FIELD_COLOR && text != nullptr &&
                   text->size() == 9) {
            member["type"] = "color";
            member["value"] = fmt::format("#{}{}", text->substr(7), text->substr(1, 6));
        }
        members.push_back(std::move(member));
        if (!property.help.empty()) {
            members.push_back(
                tiledProperty(fmt::format("{} {}", property.name, helpMark), {property.help}));
        }
    }
    return members;
}

// The map's own properties, as a type like any other.
TypeSummary levelClass() {
    TypeSummary level{levelClassName, "The class of a map that Graft plays.", 0, false, {}, {}};
    const auto add = [&](const char* name, Value value, const char* help) {
        level.properties.push_back({name, help, {}, {}, std::move(value)});
    };
    add("name", {std::string{}}, "What players see; the file's name by default");
    add("next", {std::string{}},
        "The level that follows: a file beside this one, or a shipped level");
    add("music", {std::string{}}, "A tune's name");
    add("gems", {std::int64_t{0}}, "How many are hidden in it");
    add("view", {std::string{}}, "Its width and height in px, such as 320, 180");
    add("flags", {std::string{}}, "Set from the start, such as powers.dash, keys=2");
    add("start", {Reference{}}, "The object at which the player starts");
    return level;
}

std::string defaultText(const Json& member) {
    const Json value = member.value("value", Json{});
    return value.is_string() ? value.get<std::string>() : value.dump();
}

// Whatever differs from what the last run wrote was edited by the designer, and is kept.
void mergeMembers(Json& members, Json ours, const std::string& className,
                  const WrittenDefaults& written) {
    for (const Json& member : members) {
        const std::string name = member.value("name", "");
        if (!tiled::isAsWritten(written, className, name, defaultText(member))) {
            itemNamed(ours, name) = member;
        }
    }
    std::sort(ours.begin(), ours.end(), [](const Json& a, const Json& b) {
        return a.value("name", "") < b.value("name", "");
    });
    members = std::move(ours);
}

// One for each plugin, so that its objects can be told at a glance.
void giveColor(Json& entry, const TypeSummary& type) {
    constexpr std::array colors{"#ffe5533d", "#fff29f3d", "#ffd9c83a", "#ff6abe45", "#ff2fb5a0",
                                "#ff3d9be9", "#ff7a6ff0", "#ffc263d9", "#ffe86a9f", "#ffa9805b"};
    const std::string plugin = type.name.substr(0, type.name.find('.'));
    entry.emplace("color", colors[contentHash(plugin) % colors.size()]);
}

// Maps refer to a type by name, but Tiled needs each to have a number of its own.
Json& propertyType(Json& propertyTypes, const std::string& name, const char* kind) {
    int lastId = 0;
    for (const Json& other : propertyTypes) {
        lastId = std::max(lastId, other.value("id", 0));
    }
    Json& entry = itemNamed(propertyTypes, name);
    entry.emplace("id", std::int64_t{lastId} + 1);
    entry["type"] = kind;
    return entry;
}

void updateClass(Json& propertyTypes, const TypeSummary& type, const Json& uses,
                 const WrittenDefaults& written) {
    for (const PropertySummary& property : type.properties) {
        if (isEnum(property)) {
            Json& choices =
                propertyType(propertyTypes, enumNameOf(type.name, property.name), "enum");
            choices.update(
                {{"storageType", "string"}, {"valuesAsFlags", false}, {"values", Json::array()}});
            for (const EnumChoice& choice : property.shape.choices) {
                choices["values"].push_back(choice.name);
            }
        }
    }
    Json& entry = propertyType(propertyTypes, type.name, "class");
    giveColor(entry, type);
    entry["useAs"] = uses;
    mergeMembers(entry["members"], membersOf(type, "propertyType"), type.name, written);
}

} // namespace

std::string enumNameOf(const std::string& type, const std::string& property) {
    return fmt::format("{}/{}", type, property);
}

Json tiledProperty(const std::string& name, const Value& value) {
    const auto property = [&](const char* type, Json held) {
        return Json{{"name", name}, {"type", type}, {"value", std::move(held)}};
    };
    if (const auto* truth = std::get_if<bool>(&value.data)) {
        return property("bool", *truth);
    }
    // Tiled's whole numbers have 32 bits, and JSON has no infinity.
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return property(std::in_range<std::int32_t>(*whole) ? "int" : "float", *whole);
    }
    if (const auto* real = std::get_if<double>(&value.data);
        real != nullptr && std::isfinite(*real)) {
        return property("float", *real);
    }
    return std::holds_alternative<Reference>(value.data) ? property("object", 0)
                                                         : property("string", plainText(value));
}

void updateClasses(Json& propertyTypes, const std::vector<TypeSummary>& types,
                   const WrittenDefaults& written) {
    for (const TypeSummary& type : types) {
        updateClass(propertyTypes, type,
                    type.kind == GRAFT_KIND_TILE ? Json::array({"layer", "object", "tile"})
                                                 : Json::array({"object", "tile"}),
                    written);
    }
    updateClass(propertyTypes, levelClass(), Json::array({"map"}), written);
}

void updateObjectTypes(Json& objectTypes, const std::vector<TypeSummary>& types,
                       const WrittenDefaults& written) {
    for (const TypeSummary& type : types) {
        Json& entry = itemNamed(objectTypes, type.name);
        giveColor(entry, type);
        mergeMembers(entry["properties"], membersOf(type, "propertytype"), type.name, written);
    }
}

void noteWritten(WrittenDefaults& written, const std::vector<TypeSummary>& types) {
    const auto note = [&](const TypeSummary& type) {
        auto& defaults = written[type.name] = {};
        for (const Json& member : membersOf(type, "propertyType")) {
            defaults[member.at("name").get<std::string>()] = defaultText(member);
        }
    };
    std::ranges::for_each(types, note);
    note(levelClass());
}

} // namespace graft::host::project_files
