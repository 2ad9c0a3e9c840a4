// A guest's side of an offer: what it has of it, and what it has been given.
#pragma once

#include "levels/level_file.hpp"
#include "mods/plugin_set.hpp"
#include "net/messages.hpp"
#include "os/temporary_folder.hpp"

namespace graft::host {

class ReceivedContent {
public:
    /// In all, in one game.
    static constexpr std::size_t mostBytes = 256 * mebibyte;

    /// `own` are the player's plugins. With `isSameComputer`, a level's path may be followed.
    ReceivedContent(std::vector<PluginPtr> own, Folders gameFolders, bool isSameComputer)
        : plugins(std::move(own)), folders(std::move(gameFolders)), followsPaths(isSameComputer) {}

    /// Throws wire::Malformed.
    void setOffer(messages::Offer fresh);
    [[nodiscard]] const messages::Offer& offer() const { return offered; }

    /// Places in the offer.
    [[nodiscard]] std::vector<std::uint32_t> missingPlugins() const;
    /// Null if it is not here.
    [[nodiscard]] LevelPtr findLevel(const messages::OfferedLevel& wanted);
    /// The host's, and no others.
    [[nodiscard]] PluginSet pluginSet(const std::vector<messages::SetAside>& setAside) const;

    // Each throws an Error, or wire::Malformed. With `keeps`, the player's folder of mods gets a
    // copy.
    void addPlugin(std::uint32_t place, std::string_view archive, bool keeps);
    /// False if it was to be kept, but is of a kind that cannot be.
    bool addLevel(const messages::OfferedLevel& wanted, std::string_view parcel, bool keeps);

private:
    [[nodiscard]] bool isAsOffered(const PluginFile& plugin,
                                   const messages::OfferedPlugin& wanted) const;
    [[nodiscard]] PluginPtr matchFor(const messages::OfferedPlugin& wanted) const;
    [[nodiscard]] LevelPtr openOwn(const std::string& location) const;
    void count(std::string_view bytes);
    void keep(const std::function<fs::path(const std::string& suffix)>& pathWith,
              std::string_view bytes) const;

    std::vector<PluginPtr> plugins;
    Folders folders;
    bool followsPaths;
    messages::Offer offered;
    std::map<std::uint64_t, LevelPtr> levels; ///< those that were given, by hash
    LevelPtr lastOpened;
    std::optional<TemporaryFolder> archives;
    std::size_t receivedBytes = 0;
};

} // namespace graft::host
