#include "levels/tiled/custom_properties.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "levels/tiled/written_defaults.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace graft::host::tiled {
namespace {

Value readNumberValue(const Element& property, const std::string& text, bool isWhole) {
    const std::optional<double> number = text.empty() ? 0 : parseNumber(text);
    if (!number || (isWhole && (*number != std::floor(*number) || std::abs(*number) > 0x1p62))) {
        property.fail(fmt::format("the property '{}' must be a {}number, not '{}'",
                                  printable(property.text("name"), 100), isWhole ? "whole " : "",
                                  printable(text, 100)));
    }
    return isWhole ? Value{static_cast<std::int64_t>(*number)} : Value{*number};
}

std::size_t sizeOfElement(const Element& element) {
    std::size_t size = sizeof(Element) + element.content.size();
    for (const Attribute& attribute : element.attributes) {
        size += attribute.value.size();
    }
    for (const Element& child : element.children) {
        size += sizeOfElement(child);
    }
    return size;
}

// JSON does not give the types of a class's members, so text may be a file or seem a colour.
std::string typeOfMember(const Element& member, const Element& declared) {
    const std::string own = member.text("type");
    const std::string given = declared.text("type");
    return (own.empty() && given == "file") || (own == "color" && given == "string") ? given : own;
}

} // namespace

// An item that is a class, such as a point, is the list of its members.
Value PropertyReader::listOf(const Element& property) {
    Value::List items;
    for (const Element& item : property.children) {
        if (item.text("type") != "class") {
            items.push_back(valueOf(item, item.text("type")).value_or(Value{std::string{}}));
            continue;
        }
        Properties members;
        addMembers(item, project.use(item.text("propertytype"), "property"), {}, members);
        const auto member = [&](const char* name) {
            return members.contains(name) ? members[name].value : Value{std::int64_t{0}};
        };
        Value::List parts{member("x"), member("y")};
        if (members.contains("width") || members.contains("height")) {
            parts.insert(parts.end(), {member("width"), member("height")});
        }
        items.push_back({std::move(parts)});
    }
    return {std::move(items)};
}

// Nothing for a colour that is unset.
std::optional<Value> PropertyReader::valueOf(const Element& property, const std::string& type) {
    const std::string text = property.has("value") ? property.text("value") : property.content;
    if (type == "int" || type == "float") {
        return readNumberValue(property, text, type == "int");
    }
    if (type == "bool") {
        return Value{property.flag("value")};
    }
    if (type == "color") {
        const std::optional<graft_color> color = property.color("value");
        return color ? std::optional{Value{fmt::format("#{:08x}", *color)}} : std::nullopt;
    }
    if (type == "object") {
        const int id =
            text.empty() ? 0 : property.whole("value", 0, std::numeric_limits<int>::max());
        return Value{Reference{static_cast<std::uint64_t>(id)}};
    }
    if (type == "file" && !text.empty()) {
        return Value{property.resolve(text).lexically_proximate(mapFolder).generic_string()};
    }
    return type == "list" ? listOf(property) : Value{text};
}

// Tiled saves only the members that were set. The others have their class's values.
void PropertyReader::addMembers(const Element& owner, const CustomType* type,
                                const std::string& prefix, Properties& properties) {
    constexpr std::size_t mostExpandedBytes = 256 * mebibyte;
    static const CustomType undeclared;
    const auto& members = (type != nullptr ? *type : undeclared).members;
    if (++depth > deepestNesting) {
        owner.fail(fmt::format("classes are nested past the limit of {}", deepestNesting));
    }
    std::set<std::string> given;
    for (const Element& list : owner.children) {
        if (list.name != "properties") {
            continue;
        }
        for (const Element& property : list.children) {
            const std::string name = property.text("name");
            const auto declared = members.find(name);
            add(property, declared != members.end() ? declared->second : property, prefix + name,
                properties);
            given.insert(name);
        }
    }
    for (const auto& [name, member] : members) {
        if ((expandedBytes += prefix.size() + sizeOfElement(member)) > mostExpandedBytes) {
            owner.fail(fmt::format("the members of the map's classes are past the limit of {} MiB",
                                   mostExpandedBytes / mebibyte));
        }
        if (!given.contains(name)) {
            add(member, member, prefix + name, properties);
        }
    }
    --depth;
}

void PropertyReader::add(const Element& property, const Element& declared, const std::string& name,
                         Properties& properties) {
    constexpr std::size_t longestName = 1000;
    if (name.size() > longestName) {
        property.fail(fmt::format("a property's name is past the limit of {} bytes", longestName));
    }
    if (name.ends_with(helpMark)) {
        return;
    }
    const std::string type = typeOfMember(property, declared);
    const std::string customName =
        (property.has("propertytype") ? property : declared).text("propertytype");
    const CustomType* custom =
        type == "class" || type == "int" ? project.use(customName, "property") : nullptr;
    if (type == "class") {
        addMembers(property, custom, name + ".", properties);
    } else if (const std::optional<Value> value = valueOf(property, type)) {
        const auto index = static_cast<std::size_t>(
            custom != nullptr ? std::get<std::int64_t>(value->data) : std::int64_t{0});
        const bool isChoice = custom != nullptr && index < custom->choices.size();
        properties[name] = {*value, property.place(), isChoice ? custom->choices[index] : ""};
    }
}

Properties PropertyReader::read(const Element& owner) {
    Properties properties;
    addMembers(owner, nullptr, {}, properties);
    return properties;
}

const Properties& PropertyReader::defaultsOf(const std::string& className,
                                             const std::string& kind) {
    const CustomType* type = project.use(className, kind);
    const auto [entry, isNew] = defaults.try_emplace(type);
    if (isNew && type != nullptr) {
        for (const auto& [name, member] : type->members) {
            add(member, member, name, entry->second);
        }
        for (auto& [name, property] : entry->second) {
            property.isDefault = true;
        }
    }
    return entry->second;
}

void inherit(Properties& properties, const Properties& base) {
    for (const auto& [name, property] : base) {
        Property& kept = properties.try_emplace(name, property).first->second;
        if (kept.isDefault && !property.isDefault) {
            kept = property;
        }
    }
}

std::optional<bool> takeSwitch(Properties& properties, const std::string& name) {
    const auto taken = properties.extract(name);
    if (taken.empty()) {
        return std::nullopt;
    }
    const std::optional<bool> truth = truthOf(taken.mapped().value);
    if (!truth) {
        throw Error{
            fmt::format("{}: the property '{}' must be true or false", taken.mapped().place, name)};
    }
    return truth;
}

std::optional<double> numberOf(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value.data)) {
        return static_cast<double>(*whole);
    }
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return parseNumber(*text);
    }
    const auto* real = std::get_if<double>(&value.data);
    return real != nullptr ? std::optional{*real} : std::nullopt;
}

std::optional<bool> truthOf(const Value& value) {
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        return *text == "true" || *text == "false" ? std::optional{*text == "true"} : std::nullopt;
    }
    const auto* truth = std::get_if<bool>(&value.data);
    return truth != nullptr ? std::optional{*truth} : std::nullopt;
}

} // namespace graft::host::tiled
