#include "mods/mod_file.hpp"

#include "base/text.hpp"
#include "formats/toml_file.hpp"
#include "mods/toml_properties.hpp"
#include "mods/world_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>

namespace graft::host {
namespace {

constexpr std::size_t longestModLabel = 100;
constexpr std::size_t longestModText = 1000;

const std::vector<std::string>& modFileKeys() {
    static const std::vector<std::string> keys{"name",        "version",  "title",        "author",
                                               "description", "homepage", "icon",         "tags",
                                               "requires",    "optional", "incompatible", "fonts",
                                               "types",       "change",   "worlds"};
    return keys;
}

bool isVersion(std::string_view text) {
    try {
        static_cast<void>(versionNumbers(text));
        return true;
    } catch (const Error&) {
        return false;
    }
}

// `type` or `mod.type`.
bool isTypeName(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, '.');
    return parts.size() <= 2 && std::ranges::all_of(parts, isIdentifier);
}

class ModFileReader {
public:
    ModFileReader(const TomlFile& source, ModFile& result) : file(source), mod(result) {}

    void read() {
        const toml::table& root = file.root();
        readName(root);
        for (const auto& [key, node] : root) {
            if (!isModFileKey(key.str())) {
                refuseKey(key, "mod.toml", modFileKeys(), adviceAtTop(key.str()));
            }
        }
        readLabels(root);
        readRelations(root);
        mod.icon = namedFile(root.get("icon"), "icon");
        for (const toml::node* font : listOf(root, "fonts", ModFile::mostFonts)) {
            mod.fonts.push_back(namedFile(font, "fonts"));
        }
        readRules(root);
        if (const toml::node* worlds = root.get("worlds")) {
            mod.worlds = readWorlds(file, *worlds);
        }
    }

private:
    static std::string adviceAtTop(std::string_view key) {
        if (key == "map" || key == "legend") {
            return "; a level goes in a file of its own, in the folder 'levels'";
        }
        return key == "dependencies" || key == "depends" ? "; did you mean 'requires'?" : "";
    }

    [[noreturn]] void refuseKey(const toml::key& key, std::string_view what,
                                const std::vector<std::string>& keys, std::string advice) const {
        advice = advice.empty() ? suggestion(key.str(), keys) : advice;
        file.fail(key.source(),
                  fmt::format("{} has no key '{}'{}", what, printable(key.str(), longestModLabel),
                              advice.empty() ? fmt::format("; it has {}", fmt::join(keys, ", "))
                                             : advice));
    }

    // A description may be written over several lines.
    [[nodiscard]] std::string textOf(const toml::node* node, std::string_view key,
                                     std::size_t longest) const {
        if (node == nullptr) {
            return {};
        }
        std::string text = file.stringOf(*node, key);
        std::ranges::replace(text, '\n', ' ');
        text.erase(text.find_last_not_of(' ') + 1);
        if (text.size() > longest) {
            file.fail(node->source(), fmt::format("'{}' is longer than {} bytes", key, longest));
        }
        return printable(text, longest);
    }

    [[nodiscard]] NamedFile namedFile(const toml::node* node, std::string_view key) const {
        if (node == nullptr) {
            return {};
        }
        std::string path = textOf(node, key, longestModText);
        std::ranges::replace(path, '\\', '/');
        return {path, file.place(node->source())};
    }

    // One item may stand for a list of one.
    [[nodiscard]] std::vector<const toml::node*>
    listOf(const toml::table& table, std::string_view key, std::size_t most) const {
        const toml::node* node = table.get(key);
        if (node == nullptr || node->is_string()) {
            return node == nullptr ? std::vector<const toml::node*>{} : std::vector{node};
        }
        const toml::array* array = node->as_array();
        if (array == nullptr) {
            file.fail(node->source(),
                      fmt::format(R"('{0}' must be a list, such as {0} = ["one", "two"])", key));
        }
        if (array->size() > most) {
            file.fail(node->source(), fmt::format("'{}' has more than {} items", key, most));
        }
        std::vector<const toml::node*> items;
        for (const toml::node& item : *array) {
            items.push_back(&item);
        }
        return items;
    }

    void readName(const toml::table& root) {
        const toml::node* node = root.get("name");
        if (node == nullptr) {
            return;
        }
        if (!isIdentifier(file.stringOf(*node, "name"))) {
            file.fail(node->source(), "'name' may have only letters, digits, _ and -, and at most "
                                      "100 of them; 'title' can be any text");
        }
        mod.manifest.name = file.stringOf(*node, "name");
        mod.nameSource = file.place(node->source());
    }

    void readLabels(const toml::table& root) {
        Manifest& manifest = mod.manifest;
        if (const toml::node* version = root.get("version")) {
            if (!version->is_string() || !isVersion(version->as_string()->get())) {
                file.fail(version->source(),
                          R"('version' must be up to three numbers in quotes, such as "1.2.0")");
            }
            manifest.version = version->as_string()->get();
        }
        manifest.title = textOf(root.get("title"), "title", 2 * longestModLabel);
        manifest.author = textOf(root.get("author"), "author", longestModText);
        manifest.description = textOf(root.get("description"), "description", longestModText);
        const toml::node* homepage = root.get("homepage");
        manifest.homepage = textOf(homepage, "homepage", longestModText);
        if (!manifest.homepage.empty() && !isWebAddress(manifest.homepage)) {
            file.fail(homepage->source(),
                      "'homepage' must start with https:// or http://, and have no spaces");
        }
        for (const toml::node* tag : listOf(root, "tags", Manifest::mostTags)) {
            manifest.tags.push_back(textOf(tag, "tags", longestModLabel));
        }
    }

    template <class Parse>
    [[nodiscard]] auto otherMod(const toml::node& node, std::string_view key, std::string_view sign,
                                const Parse& parse) const {
        const std::string text = textOf(&node, key, longestModText);
        const auto refuse = [&] {
            return Error{fmt::format(R"({}: '{}' takes a mod's name, such as "enemies" or )"
                                     R"("enemies{}1.2", and not "{}")",
                                     file.place(node.source()), key, sign, text)};
        };
        decltype(parse(text)) other;
        try {
            other = parse(text);
        } catch (const Error&) {
            throw refuse();
        }
        if (!isIdentifier(other.name)) {
            throw refuse();
        }
        return other;
    }

    void readRelations(const toml::table& root) {
        for (const std::string_view key : {"requires", "optional"}) {
            for (const toml::node* node : listOf(root, key, ModFile::mostNamedMods)) {
                Dependency dependency = otherMod(*node, key, ">=", [&](std::string_view text) {
                    return parseDependency(text, key == "optional");
                });
                dependency.source = file.place(node->source());
                mod.manifest.dependencies.push_back(std::move(dependency));
            }
        }
        for (const toml::node* node : listOf(root, "incompatible", ModFile::mostNamedMods)) {
            mod.manifest.incompatibilities.push_back(
                otherMod(*node, "incompatible", "<", parseIncompatibility));
        }
    }

    [[nodiscard]] const toml::table& tableOf(const toml::node& node,
                                             std::string_view example) const {
        if (!node.is_table()) {
            file.fail(node.source(), fmt::format("this must be a table, such as {}", example));
        }
        return *node.as_table();
    }

    void readRules(const toml::table& root) {
        if (const toml::node* types = root.get("types")) {
            for (const auto& [key, node] : tableOf(*types, "[types.racer]")) {
                readVariant(key, tableOf(node, "[types.racer]"));
            }
        }
        if (const toml::node* changes = root.get("change")) {
            for (const auto& [key, node] : tableOf(*changes, changeExample)) {
                readChanges(key, tableOf(node, changeExample));
            }
        }
        for (auto& [position, rule] : rules) {
            mod.rules.push_back(std::move(rule));
        }
    }

    void readVariant(const toml::key& key, const toml::table& table) {
        const std::string name = printable(key.str(), longestModLabel);
        if (!isIdentifier(key.str())) {
            file.fail(key.source(),
                      isTypeName(key.str())
                          ? fmt::format(R"(a new type's name has no dot; to change '{0}', write )"
                                        R"([change."{0}"])",
                                        name)
                          : "a type's name may have only letters, digits, _ and -");
        }
        ModFile::Rule& added =
            addRule(key, table, "a type", {"base", "properties", "sheet", "help"});
        const toml::node* base = table.get("base");
        if (base == nullptr) {
            file.fail(key.source(), fmt::format(R"(the type '{}' needs a base, such as )"
                                                R"(base = "enemies.walker")",
                                                name));
        }
        added.rule.name = name;
        setBase(added.rule, file.stringOf(*base, "base"), base->source());
    }

    // `[change.enemies.walker]`, with no quotes, is a table within a table.
    void readChanges(const toml::key& key, const toml::table& table) {
        const std::vector<std::string> keys{"properties", "sheet", "help"};
        const auto isType = [&](const auto& entry) {
            return entry.second.is_table() && std::ranges::count(keys, entry.first.str()) == 0;
        };
        if (!isIdentifier(key.str()) || table.empty() ||
            !std::all_of(table.begin(), table.end(), isType)) {
            setBase(addRule(key, table, "a change", keys).rule, key.str(), key.source());
            return;
        }
        for (const auto& [type, node] : table) {
            setBase(addRule(type, *node.as_table(), "a change", keys).rule,
                    fmt::format("{}.{}", key.str(), type.str()), type.source());
        }
    }

    void setBase(TypeRule& rule, std::string_view name, const toml::source_region& where) const {
        if (!isTypeName(name)) {
            file.fail(where, fmt::format(R"('{}' is not a type's name, such as "enemies.walker")",
                                         printable(name, longestModLabel)));
        }
        rule.base = name;
        rule.source = file.place(where);
    }

    ModFile::Rule& addRule(const toml::key& name, const toml::table& table, std::string_view what,
                           const std::vector<std::string>& keys) {
        if (rules.size() == TypeRule::mostPerMod) {
            file.fail(name.source(), fmt::format("the mod has more than {} types and changes",
                                                 TypeRule::mostPerMod));
        }
        for (const auto& [key, node] : table) {
            if (std::ranges::count(keys, key.str()) == 0) {
                refuseKey(key, what, keys, adviceInRule(key.str(), keys));
            }
        }
        ModFile::Rule& added = rules.emplace(name.source().begin, ModFile::Rule{})->second;
        added.rule.help = textOf(table.get("help"), "help", longestModText);
        added.sheet = namedFile(table.get("sheet"), "sheet");
        if (const toml::node* given = table.get("properties")) {
            PropertiesByName properties;
            for (const auto& [key, node] : tableOf(*given, "properties = { speed = 90 }")) {
                addProperty(file, std::string{key.str()}, node, properties);
            }
            for (auto& [property, written] : properties) {
                added.rule.properties.push_back(
                    {property, std::move(written.value), file.place(written.where)});
            }
        }
        return added;
    }

    static std::string adviceInRule(std::string_view key, const std::vector<std::string>& keys) {
        if (isModFileKey(key)) {
            return "; the mod's own keys go above the first [table]";
        }
        if (key == "base") {
            return "; a type with a base is a new one, such as [types.racer]";
        }
        // Both, since `speed` is near enough to `sheet` to seem a misspelling of it.
        const std::string nearest = suggestion(key, keys);
        return fmt::format("{} it is a property, write properties = {{ {} = ... }}",
                           nearest.empty() ? "; if" : nearest + " If",
                           printable(key, longestModLabel));
    }

    static constexpr std::string_view changeExample = R"([change."enemies.walker"])";

    const TomlFile& file;
    ModFile& mod;
    std::multimap<toml::source_position, ModFile::Rule> rules;
};

bool isPrintable(const std::string& text) {
    return printable(text, 4 * longestModText) == text;
}

bool isSoundManifest(const Manifest& manifest) {
    const auto isSoundVersion = [](const std::string& text) {
        return text.empty() || isVersion(text);
    };
    return (manifest.name.empty() || isIdentifier(manifest.name)) &&
           isSoundVersion(manifest.version) && isPrintable(manifest.title) &&
           isPrintable(manifest.author) && isPrintable(manifest.description) &&
           (manifest.homepage.empty() || isWebAddress(manifest.homepage)) &&
           manifest.tags.size() <= Manifest::mostTags &&
           std::ranges::all_of(manifest.tags, isPrintable) &&
           manifest.dependencies.size() <= 2 * ModFile::mostNamedMods &&
           std::ranges::all_of(manifest.dependencies,
                               [&](const Dependency& other) {
                                   return isIdentifier(other.name) &&
                                          isSoundVersion(other.leastVersion);
                               }) &&
           manifest.incompatibilities.size() <= ModFile::mostNamedMods &&
           std::ranges::all_of(manifest.incompatibilities, [&](const Incompatibility& other) {
               return isIdentifier(other.name) && isSoundVersion(other.belowVersion);
           });
}

bool isSoundModFile(const ModFile& mod) {
    const auto isSoundRule = [](const ModFile::Rule& entry) {
        const TypeRule& rule = entry.rule;
        return (rule.name.empty() || isIdentifier(rule.name)) && isTypeName(rule.base) &&
               isPrintable(rule.help) && !rule.sheet;
    };
    return isSoundManifest(mod.manifest) && mod.fonts.size() <= ModFile::mostFonts &&
           mod.rules.size() <= TypeRule::mostPerMod &&
           std::ranges::all_of(mod.rules, isSoundRule) &&
           mod.worlds.size() <= WorldPlan::mostWorlds &&
           std::ranges::all_of(mod.worlds, [](const WorldPlan& world) {
               return std::isfinite(world.order.value_or(0)) && !world.levels.empty();
           });
}

} // namespace

bool isModFileKey(std::string_view key) {
    return std::ranges::count(modFileKeys(), key) > 0;
}

ModFile ModFileJob::run() const {
    const TomlFile file{bytes, name};
    ModFile mod;
    try {
        ModFileReader{file, mod}.read();
    } catch (const Error& error) {
        ModFile broken{.problem = error.what()};
        broken.manifest.name = mod.manifest.name;
        broken.manifest.version = mod.manifest.version;
        broken.manifest.title = mod.manifest.title;
        broken.nameSource = mod.nameSource;
        return broken;
    }
    return mod;
}

ModFile decodeModFile(Origin origin, const ModFileJob& job) {
    ModFile mod = runJob(origin, job);
    if (!isSoundModFile(mod)) {
        throwDecoderGarbage(job.name);
    }
    return mod;
}

} // namespace graft::host
