#include "mods/plugin_hash.hpp"

#include "base/hash.hpp"
#include "base/wire.hpp"

namespace graft::host {
namespace {

// Without where it is written, and without its words for people.
TypeRule playPartOf(TypeRule rule) {
    rule.help.clear();
    rule.source.clear();
    for (RuleProperty& property : rule.properties) {
        property.source.clear();
    }
    if (rule.sheet) {
        rule.sheet->name.clear();
        rule.sheet->image.clear();
        for (SheetTag& tag : rule.sheet->tags) {
            tag.line = 0;
        }
    }
    return rule;
}

} // namespace

std::uint64_t playHashOf(const PluginFile& plugin) {
    if (plugin.hasLibrary && plugin.rules.empty()) {
        return plugin.hash;
    }
    std::string bytes = wire::encode(plugin.hash);
    for (const TypeRule& rule : plugin.rules) {
        wire::write(bytes, playPartOf(rule));
    }
    return contentHash(bytes);
}

std::uint64_t fingerprintOf(const PluginFile& plugin, const AssetFolder& files,
                            const std::optional<FileStamp>& stamp) {
    const ModContents& contents = plugin.contents;
    std::string bytes;
    const auto add = [&](const auto&... parts) { (wire::write(bytes, parts), ...); };
    add(stamp, plugin.hash, plugin.manifest, plugin.rules, plugin.worlds, plugin.fonts,
        plugin.problem, plugin.isIgnored, files.hasFiles(), contents.levelFolder.string(),
        contents.levelFiles, contents.replacements);
    std::vector<std::string> shown = plugin.fonts;
    if (!plugin.manifest.icon.empty()) {
        shown.push_back(plugin.manifest.icon);
    }
    for (const std::string& path : shown) {
        try {
            add(files.find(pathOf(path)).value_or(Asset{}).stamp);
        } catch (const Error& error) {
            add(std::string{error.what()});
        }
    }
    return contentHash(bytes);
}

} // namespace graft::host
