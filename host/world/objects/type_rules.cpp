#include "world/objects/type_rules.hpp"

#include "base/text.hpp"
#include "world/draw/skin.hpp"
#include "world/objects/properties.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace graft::host {
namespace {

struct ModRule {
    std::uint32_t mod;
    const TypeRule* rule;
    std::string base; ///< its full name
};

std::vector<std::string> propertyNamesOf(const TypeInfo& type) {
    std::vector<std::string> names;
    for (const Field& field : type.fields) {
        if (field.propertyBit != 0) {
            names.push_back(field.name);
        }
    }
    return names;
}

std::string nearestChoice(const FieldShape& shape, const Value& value) {
    const auto* text = std::get_if<std::string>(&value.data);
    std::vector<std::string> names;
    names.reserve(shape.choices.size());
    for (const EnumChoice& choice : shape.choices) {
        names.push_back(choice.name);
    }
    return text != nullptr ? suggestion(*text, names) : "";
}

const Field& setDefault(TypeInfo& type, const RuleProperty& property, NameTable& names) {
    const Field* found = type.findField(property.name);
    if (found == nullptr || found->propertyBit == 0) {
        throw Error{fmt::format("{}: {} has no property '{}'{}", property.source, type.name,
                                property.name, suggestion(property.name, propertyNamesOf(type)))};
    }
    Field& field = type.fields[static_cast<std::size_t>(found - type.fields.data())];
    if (field.shape.kind == GRAFT_FIELD_HANDLE) {
        throw Error{
            fmt::format("{}: property '{}' of {} names an object, so only a level can set it",
                        property.source, field.name, type.name)};
    }
    std::vector<std::byte> bytes(byteSize(field.shape));
    if (!writeValue(field.shape, bytes.data(), property.value, names, Conversion::exact)) {
        throw Error{fmt::format("{}: {}{}", property.source, mismatchText(type, field),
                                nearestChoice(field.shape, property.value))};
    }
    field.defaultValue = readValue(field.shape, bytes.data());
    std::erase_if(type.changedDefaults,
                  [&](const ChangedDefault& older) { return older.offset == field.offset; });
    type.changedDefaults.push_back({field.offset, std::move(bytes)});
    return field;
}

// A sheet may have tags for other uses, so this is no reason to refuse the mod. Those of textures
// cannot be judged, since a type may make a texture at any time.
void warnOfUnusedTags(Runtime& runtime, const TypeInfo& type, const Sheet& sheet) {
    std::vector<std::string> states;
    states.reserve(type.animations.size());
    for (const auto& [name, animation] : type.animations) {
        states.push_back(stateOfTag(name));
    }
    if (states.empty() || std::ranges::count(states, anyState) > 0) {
        return;
    }
    for (const SheetTag& tag : sheet.tags) {
        const std::string state = stateOfTag(tag.name);
        if (!tag.name.starts_with(SheetTag::texturePrefix) && state != "idle" &&
            std::ranges::count(states, state) == 0) {
            const std::string hint = suggestion(state, states);
            runtime.warn(fmt::format(
                "{}:{}: {} has no state for the tag '{}'{}", sheet.name, tag.line, type.name,
                tag.name,
                hint.empty() ? fmt::format("; it has {}",
                                           fmt::join(std::set(states.begin(), states.end()), ", "))
                             : hint));
        }
    }
}

void setSkin(Runtime& runtime, TypeInfo& type, const std::string& mod, const Sheet& sheet) {
    auto skin = std::make_shared<Skin>(sheet, runtime.images.fromFile(mod, sheet.image));
    if (const Field* speed = type.findField("sprite.speed");
        speed != nullptr && speed->shape == FieldShape{GRAFT_FIELD_FLOAT, sizeof(float), 0, {}}) {
        skin->speedOffset = speed->offset;
    }
    if (type.isSingleton() && type.animations.empty() && skin->hasPoses()) {
        throw Error{fmt::format("{}: {} has no place in the level, so every tag must name one of "
                                "its textures, as `graft art` writes them",
                                sheet.name, type.name)};
    }
    const auto moves = [](const auto& tag) { return tag.second.run.from != tag.second.run.to; };
    if (std::ranges::any_of(skin->states, moves) || std::ranges::any_of(skin->textures, moves)) {
        type.table.traits &= ~std::uint32_t{GRAFT_TYPE_STILL};
    }
    if (skin->hasPoses() && !type.isTile()) {
        for (const SheetFrame& frame : sheet.frames) {
            const Vec2 beyond = Vec2{frame.canvas} - frame.feet;
            type.table.draw_margin =
                std::max({type.table.draw_margin, frame.feet.x, frame.feet.y, beyond.x, beyond.y});
        }
    }
    warnOfUnusedTags(runtime, type, sheet);
    type.skin = std::move(skin);
}

class RuleApplier {
public:
    RuleApplier(Runtime& loaded, LoadReply& summaries) : runtime(loaded), reply(summaries) {}

    void add(std::uint32_t mod, const TypeRule& rule) {
        const std::string prefix = runtime.plugins[mod] + ".";
        const bool isFull = rule.base.find('.') != std::string::npos;
        ModRule added{mod, &rule, isFull ? rule.base : prefix + rule.base};
        if (const TypeInfo* known = runtime.catalog.find(idOf(added.base))) {
            added.base = known->name; // it may have been a former name
        }
        if (rule.name.empty()) {
            changes[added.base].push_back(added);
            return;
        }
        const std::string name = prefix + rule.name;
        const TypeInfo* twin = runtime.catalog.find(idOf(name));
        if (!isIdentifier(rule.name)) {
            refuse(added, fmt::format("'{}': a type's name is made of letters, digits, _ and -",
                                      rule.name));
        } else if (twin != nullptr && twin->name == name) {
            refuse(added, fmt::format("the mod's library already has the type {}", name));
        } else if (variants.size() == TypeRule::mostVariants) {
            refuse(added, fmt::format("the mods have more than the limit of {} variants together",
                                      TypeRule::mostVariants));
        } else {
            variants.emplace(name, std::move(added));
        }
    }

    // A type's changes come before its variants are made, so that those inherit them.
    void apply() {
        for (const auto& type : runtime.catalog.types()) {
            settled[type->name] = type.get();
            applyChanges(*type, {});
        }
        for (const auto& [name, variant] : variants) {
            makeWithBases(name);
        }
        for (const auto& [name, rules] : changes) {
            if (!settled.contains(name)) {
                std::ranges::for_each(rules, [&](const ModRule& rule) { noteUnknownBase(rule); });
            }
        }
        runtime.catalog.add(std::move(made));
    }

private:
    /// The mod that last set each property of a type, and with no name its sheet.
    using Setters = std::map<std::string, std::uint32_t>;

    void refuseAt(std::uint32_t mod, const std::string& message) {
        if (std::string& refusal = reply.plugins[mod].refusal; refusal.empty()) {
            refusal = message;
        }
    }

    void refuse(const ModRule& rule, const std::string& cause) {
        refuseAt(rule.mod, rule.rule->source + ": " + cause);
    }

    void noteUnknownBase(const ModRule& rule) {
        const bool isAbsent = std::ranges::count(runtime.plugins, pluginOf(rule.base)) == 0;
        if ((rule.rule->isOptional && isAbsent) || !reply.plugins[rule.mod].refusal.empty()) {
            return;
        }
        std::vector<std::string> known;
        for (const auto& type : runtime.catalog.types()) {
            known.push_back(type->name);
        }
        for (const auto& [name, variant] : variants) {
            if (variant.rule != rule.rule) {
                known.push_back(name);
            }
        }
        refuse(rule, fmt::format("unknown type '{}'{}", rule.rule->base,
                                 suggestion(rule.rule->base, known)));
    }

    // Without recursion, since a chain of bases may be thousands long.
    void makeWithBases(std::string name) {
        std::vector<std::string> chain;
        while (!settled.contains(name) && variants.contains(name)) {
            settled[name] = nullptr;
            chain.push_back(name);
            name = variants.at(name).base;
        }
        if (chain.empty()) {
            return;
        }
        if (const auto start = std::ranges::find(chain, name); start != chain.end()) {
            refuseCycle({start, chain.end()});
            return;
        }
        if (!settled.contains(name)) {
            noteUnknownBase(variants.at(chain.back()));
            return;
        }
        TypeInfo* base = settled.at(name);
        for (auto next = chain.rbegin(); next != chain.rend() && base != nullptr; ++next) {
            base = settled[*next] = makeVariant(*next, *base);
        }
    }

    void refuseCycle(std::span<const std::string> cycle) {
        constexpr std::size_t mostShown = 8;
        const std::string cause =
            fmt::format("the bases form a cycle: {}{} -> {}",
                        fmt::join(cycle.first(std::min(cycle.size(), mostShown)), " -> "),
                        cycle.size() > mostShown ? " -> ..." : "", cycle.front());
        for (const std::string& member : cycle) {
            refuse(variants.at(member), cause);
        }
    }

    TypeInfo* makeVariant(const std::string& name, TypeInfo& base) {
        const ModRule& variant = variants.at(name);
        if (base.isSingleton()) {
            refuse(variant, fmt::format("{0} is in every level once, so it can have no variant; "
                                        "use [change.\"{0}\"]",
                                        base.name));
            return nullptr;
        }
        TypeInfo& type = *made.emplace_back(std::make_unique<TypeInfo>(base));
        type.name = name;
        type.id = runtime.names.intern(name);
        type.owner = variant.mod;
        type.base = &base;
        type.formerNames.clear();
        type.hasVariants = false;
        base.hasVariants = true;
        applyChanges(type, {variant});
        return &type;
    }

    void applyChanges(TypeInfo& type, std::vector<ModRule> rules) {
        const std::size_t own = rules.size();
        if (const auto found = changes.find(type.name); found != changes.end()) {
            rules.insert(rules.end(), found->second.begin(), found->second.end());
        }
        Setters setters;
        for (std::size_t i = 0; i < rules.size(); ++i) {
            try {
                applyRule(type, rules[i], setters);
            } catch (const Error& error) {
                refuseAt(rules[i].mod, error.what());
            }
            if (i < own) {
                setters.clear(); // to change another mod's variant is no clash with it
            }
        }
    }

    void applyRule(TypeInfo& type, const ModRule& given, Setters& setters) {
        const auto noteSetter = [&](const std::string& property) {
            const auto setter = setters.try_emplace(property, given.mod).first;
            if (const std::uint32_t loser = std::exchange(setter->second, given.mod);
                loser != given.mod) {
                reply.plugins[given.mod].clashes.push_back(
                    {type.name, property, runtime.plugins[loser]});
            }
        };
        const TypeRule& rule = *given.rule;
        type.help = rule.help.empty() ? type.help : rule.help;
        for (const RuleProperty& property : rule.properties) {
            noteSetter(setDefault(type, property, runtime.names).name);
        }
        if (!rule.properties.empty()) {
            runtime.call({given.mod, Callback::registration},
                         [&] { runtime.suspectOfHarming(type); });
        }
        if (rule.sheet) {
            setSkin(runtime, type, runtime.plugins[given.mod], *rule.sheet);
            noteSetter({});
        }
    }

    Runtime& runtime;
    LoadReply& reply;
    std::map<std::string, ModRule> variants;
    std::map<std::string, std::vector<ModRule>> changes; ///< by type, each in load order
    /// Null for a variant that is left out, as its own variants and changes then are.
    std::map<std::string, TypeInfo*> settled;
    std::vector<std::unique_ptr<TypeInfo>> made;
};

} // namespace

void applyTypeRules(Runtime& runtime, const std::vector<Library>& libraries, LoadReply& reply) {
    // A type may be missing only because its library was refused, and another may take its place.
    if (std::ranges::any_of(reply.plugins,
                            [](const PluginSummary& plugin) { return !plugin.refusal.empty(); }) ||
        std::ranges::all_of(libraries, [](const Library& mod) { return mod.rules.empty(); })) {
        return;
    }
    RuleApplier applier{runtime, reply};
    for (std::uint32_t mod = 0; mod < libraries.size(); ++mod) {
        for (const TypeRule& rule : libraries[mod].rules) {
            applier.add(mod, rule);
        }
    }
    applier.apply();
}

} // namespace graft::host
