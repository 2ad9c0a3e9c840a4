// Finds and reads sounds and music, in a plugin's folder or else the game's.
#pragma once

#include "model/clip.hpp"
#include "model/cues.hpp"
#include "mods/plugin_file.hpp"
#include "os/folders.hpp"

#include <functional>
#include <map>
#include <set>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

namespace graft::host {

enum class AudioKind { sound, music };

/// For one thread.
class AudioCache {
public:
    static constexpr std::size_t largestRecording = 64 * mebibyte;
    static constexpr int longestSound = 30; ///< seconds, of a recording
    static constexpr int longestMusic = 360;

    using Warn = std::function<void(const std::string&)>;

    /// `warner` is told of each missing or broken file once.
    AudioCache(AudioKind held, const Folders& folders, Warn warner)
        : kind(held), game(folders.assets, Origin::game), warn(std::move(warner)) {}

    /// Reads the file if it is new or has changed. One that has broken since gives the clip that
    /// it last gave; otherwise failure gives null. A name with no plugin is looked for in the
    /// game's folder, then in every plugin's. A mod may replace what is found in the game's,
    /// which is still used if the replacement gives nothing.
    [[nodiscard]] ClipPtr fetch(const AudioName& name, const std::vector<PluginPtr>& plugins,
                                const std::stop_token& stop = {});

    /// What `fetch` would warn of, or nothing. It synthesises nothing.
    [[nodiscard]] std::string problemWith(const AudioName& name,
                                          const std::vector<PluginPtr>& plugins) const;

    /// The names, with their extensions, of the plugin's own files of this kind.
    [[nodiscard]] std::set<std::string> filesOf(const PluginFile& plugin) const;

private:
    struct Entry {
        FileStamp stamp;
        ClipPtr clip;
    };

    [[nodiscard]] ClipPtr load(const AudioName& name, const std::vector<PluginPtr>& plugins,
                               bool mayBeReplaced, const std::stop_token& stop);
    [[nodiscard]] Asset find(const AudioName& name, const std::vector<PluginPtr>& plugins,
                             bool mayBeReplaced) const;
    [[nodiscard]] Clip read(const Asset& file, const std::string& variation, bool isOnlyChecked,
                            const std::stop_token& stop) const;
    void makeRoom();

    AudioKind kind;
    AssetFolder game;
    Warn warn;
    std::map<std::pair<fs::path, std::string>, Entry> entries; ///< by file and variation
    std::set<std::string> missing;                             ///< the warnings given
};

} // namespace graft::host
