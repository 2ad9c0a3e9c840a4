#include "net/received_content.hpp"

#include "assets/file_names.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "base/wire.hpp"
#include "levels/level_owner.hpp"
#include "media/text/translations.hpp"
#include "net/offer.hpp"
#include "os/durable_files.hpp"
#include "os/system.hpp"

namespace graft::host {

void ReceivedContent::setOffer(messages::Offer fresh) {
    constexpr std::size_t longestName = 200;
    constexpr std::size_t mostFiles = 1024;
    const auto isName = [](const std::string& name) {
        return isIdentifier(name) && name.size() <= longestName;
    };
    const auto isPlugin = [&](const messages::OfferedPlugin& plugin) {
        return isName(plugin.name) && plugin.files.size() <= mostFiles;
    };
    wire::Reader::require(fresh.plugins.size() <= messages::Offer::mostPlugins &&
                          fresh.actions.size() <= messages::Offer::mostActions &&
                          std::ranges::all_of(fresh.plugins, isPlugin) &&
                          std::ranges::all_of(fresh.actions, isName) &&
                          std::ranges::count(fresh.actions, "rewind") == 0);
    offered = std::move(fresh);
    lastOpened.reset();
}

// Two builds of one release play the same, as do a mod's libraries for two systems.
bool ReceivedContent::isAsOffered(const PluginFile& plugin,
                                  const messages::OfferedPlugin& wanted) const {
    if (plugin.manifest.name != wanted.name || !plugin.problem.empty() ||
        plugin.isShipped != wanted.isShipped || plugin.hasLibrary != wanted.hasLibrary) {
        return false;
    }
    const bool isOtherBuild =
        plugin.isShipped ||
        (plugin.hasLibrary && offered.isFromWindows != (thisSystem() == System::windows));
    return (isOtherBuild ? plugin.manifest.version == wanted.version
                         : plugin.hash == wanted.hash) &&
           std::ranges::all_of(wanted.files, [&](const DataFileHash& read) {
               return hasDataFile(plugin.files, read);
           });
}

PluginPtr ReceivedContent::matchFor(const messages::OfferedPlugin& wanted) const {
    const auto found = std::find_if(plugins.rbegin(), plugins.rend(), [&](const PluginPtr& plugin) {
        return isAsOffered(*plugin, wanted);
    });
    return found != plugins.rend() ? *found : nullptr;
}

std::vector<std::uint32_t> ReceivedContent::missingPlugins() const {
    std::vector<std::uint32_t> missing;
    for (std::uint32_t place = 0; place < offered.plugins.size(); ++place) {
        if (offered.plugins[place].isNeeded && !matchFor(offered.plugins[place])) {
            missing.push_back(place);
        }
    }
    return missing;
}

// The host chooses the location, so it must not lead to just any file.
LevelPtr ReceivedContent::openOwn(const std::string& location) const {
    const LevelLoader loader{folders.assets};
    if (std::ranges::count(loader.shippedNames(), location) > 0) {
        return loader.openLocation(location);
    }
    const std::size_t slash = location.find('/');
    for (const messages::OfferedPlugin& wanted : offered.plugins) {
        if (slash != std::string::npos && location.substr(0, slash) == wanted.name) {
            const PluginPtr mod = matchFor(wanted);
            return mod ? openLevelOf(*mod, location.substr(slash + 1), folders.assets) : nullptr;
        }
    }
    const fs::path path = pathOf(location);
    const bool isLevelFile = followsPaths && path.is_absolute() && hasLevelExtension(path) &&
                             !isOnAnotherMachine(path, folders.assets) && stampOf(path);
    return isLevelFile ? loader.open(location) : nullptr;
}

LevelPtr ReceivedContent::findLevel(const messages::OfferedLevel& wanted) {
    if (const auto given = levels.find(wanted.hash); given != levels.end()) {
        return given->second;
    }
    try {
        if (!lastOpened || lastOpened->location != wanted.location) {
            lastOpened = openOwn(wanted.location);
        }
    } catch (const Error&) {
        lastOpened.reset();
    }
    return lastOpened && lastOpened->hash == wanted.hash ? lastOpened : nullptr;
}

PluginSet ReceivedContent::pluginSet(const std::vector<messages::SetAside>& setAside) const {
    std::vector<PluginPtr> chosen;
    std::vector<PluginStatus> quarantined;
    for (const messages::OfferedPlugin& wanted : offered.plugins) {
        const PluginPtr plugin = matchFor(wanted);
        const auto out = std::ranges::find(setAside, wanted.name, &messages::SetAside::name);
        if (plugin && (out == setAside.end() || !out->reason.empty())) {
            chosen.push_back(plugin);
        }
        if (plugin && out != setAside.end()) {
            quarantined.push_back({plugin, LoadState::quarantined, printable(out->reason)});
        }
    }
    PluginSet all{chosen};
    for (const PluginStatus& entry : quarantined) {
        all.mark(entry.file, entry.status, entry.reason);
    }
    return all;
}

void ReceivedContent::count(std::string_view bytes) {
    if ((receivedBytes += bytes.size()) > mostBytes) {
        throw Error{tr("The host's mods and levels are too large to send.")};
    }
}

void ReceivedContent::addPlugin(std::uint32_t place, std::string_view archive, bool keeps) {
    const messages::OfferedPlugin& wanted = offered.plugins.at(place);
    count(archive);
    if (!archives) {
        archives.emplace();
    }
    // A mod with no name of its own is named after its archive.
    const std::string name = wanted.name + ".zip";
    const fs::path file = *archives / std::to_string(plugins.size()) / name;
    writeDurably(file, archive);
    const PluginPtr plugin = readPlugin(file, false);
    if (!isAsOffered(*plugin, wanted)) {
        throw Error{tr("The host's mod '{name}' cannot be used here: {cause}",
                       {{"name", wanted.name},
                        {"cause", plugin->problem.empty() ? tr("it is not the one that was listed")
                                                          : plugin->problem}})};
    }
    plugins.push_back(plugin);
    if (keeps) {
        keep([&](const std::string& suffix) { return fs::path{"from-friends" + suffix} / name; },
             archive);
    }
}

bool ReceivedContent::addLevel(const messages::OfferedLevel& wanted, std::string_view parcel,
                               bool keeps) {
    count(parcel);
    auto [decoded, text] = wire::decode<LevelParcel>(parcel);
    wire::Reader::require(isSound(decoded));
    const std::string name = identifierFor(printable(decoded.level.key, 60));
    // It has no file, and it must never pass for one of the player's own in the save.
    const std::string location = "from-friends/" + name;
    levels[wanted.hash] = std::make_shared<LevelFile>(LevelFile{folders.assets / "levels" / name,
                                                                location,
                                                                wanted.hash,
                                                                {},
                                                                std::move(decoded.level),
                                                                std::move(decoded.pictures)});
    if (keeps && !text.empty()) {
        keep([&](const std::string& suffix) { return fs::path{name + suffix + ".toml"}; }, text);
    }
    return !keeps || !text.empty();
}

// It never replaces a file.
void ReceivedContent::keep(const std::function<fs::path(const std::string& suffix)>& pathWith,
                           std::string_view bytes) const {
    if (folders.userPlugins.empty()) {
        throw Error{tr("There is no folder of mods to keep them in.")};
    }
    fs::path path = folders.userPlugins / pathWith("");
    std::error_code ignored;
    for (int number = 2; fs::exists(fs::symlink_status(path, ignored)); ++number) {
        path = folders.userPlugins / pathWith('-' + std::to_string(number));
    }
    writeDurably(path, bytes);
}

} // namespace graft::host
