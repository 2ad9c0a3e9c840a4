#include "audio/audio_shelf.hpp"

#include "audio/mixer.hpp"
#include "audio/synthesis.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "platform/audio/audio_module.hpp"
#include "session/map_folder.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

struct KindTraits {
    const char* noun;
    const char* folder;
    std::array<const char*, 3> extensions; ///< the text format's is first
    Score (*readScore)(std::string_view, const std::string&);
    int longestRecording;
};

KindTraits traitsOf(AudioKind kind) {
    if (kind == AudioKind::sound) {
        return {"sound", "sounds", {".sfx", ".wav", ".ogg"}, readEffect, AudioShelf::longestSound};
    }
    return {"music", "music", {".tune", ".ogg", ".wav"}, readTune, AudioShelf::longestMusic};
}

std::vector<fs::path> audioFilesIn(const fs::path& folder, const KindTraits& traits) {
    constexpr std::size_t mostFiles = 2000;
    std::vector<fs::path> files;
    std::error_code unreadable;
    for (fs::directory_iterator entry{folder / traits.folder, unreadable};
         entry != fs::directory_iterator{} && files.size() < mostFiles;
         entry.increment(unreadable)) {
        const fs::path file = entry->path().filename();
        if (!file.string().starts_with('.') &&
            std::ranges::count(traits.extensions, file.extension().string()) > 0) {
            files.push_back(file);
        }
    }
    return files;
}

} // namespace

ClipPtr AudioShelf::fetch(const AudioName& name, const std::vector<PluginPtr>& plugins,
                          const std::stop_token& stop) {
    constexpr std::size_t mostWarnings = 50;
    Found found;
    try {
        found = find(name.name, placesFor(name, plugins));
    } catch (const Error& error) {
        if (missing.size() < mostWarnings && missing.insert(error.what()).second) {
            warn(error.what());
        }
        return nullptr;
    }
    const fs::path path = (found.place.folder / found.file).lexically_normal();
    if (!entries.contains(path)) {
        makeRoom();
    }
    Entry& entry = entries[path];
    if (std::exchange(entry.stamp, found.stamp) != found.stamp) {
        try {
            entry.clip = std::make_shared<Clip>(read(found, stop));
        } catch (const Error& error) {
            warn(printable(error.what()));
        }
    }
    return entry.clip;
}

std::string AudioShelf::problemWith(const AudioName& name,
                                    const std::vector<PluginPtr>& plugins) const {
    std::stop_source stopped;
    stopped.request_stop();
    try {
        static_cast<void>(read(find(name.name, placesFor(name, plugins)), stopped.get_token()));
    } catch (const Error& error) {
        return printable(error.what());
    }
    return {};
}

std::set<std::string> AudioShelf::filesOf(const PluginFile& plugin) const {
    const std::vector<fs::path> files = audioFilesIn(plugin.folder(), traitsOf(kind));
    return {files.begin(), files.end()};
}

std::vector<AudioShelf::Place> AudioShelf::placesFor(const AudioName& name,
                                                     const std::vector<PluginPtr>& plugins) const {
    std::vector<Place> places;
    for (const PluginPtr& plugin : plugins) {
        if (name.plugin.empty() || plugin->manifest.name == name.plugin) {
            places.push_back({plugin->folder(), plugin->shownFolder()});
        }
    }
    places.insert(name.plugin.empty() ? places.begin() : places.end(),
                  {folders.assets, folders.assets});
    return places;
}

AudioShelf::Found AudioShelf::find(const std::string& name,
                                   const std::vector<Place>& places) const {
    const KindTraits traits = traitsOf(kind);
    const std::string stem = fmt::format("{}/{}", traits.folder, name);
    const auto [text, second, third] = traits.extensions;
    for (const Place& place : places) {
        for (const char* extension : {text, second, third, ""}) {
            if (const std::optional<FileStamp> stamp = stampOf(place.folder / (stem + extension))) {
                return {place, stem + extension, *stamp};
            }
        }
    }
    std::vector<std::string> names;
    for (const Place& place : places) {
        for (const fs::path& file : audioFilesIn(place.folder, traits)) {
            names.push_back(file.stem().string());
        }
    }
    std::erase(names, name);
    std::ranges::sort(names);
    throw Error{printable(fmt::format("{}: there is no such {} ({}, {} or {}){}",
                                      (places[0].shownFolder / stem).string(), traits.noun, text,
                                      second, third, suggestion(name, names)))};
}

Clip AudioShelf::read(const Found& found, const std::stop_token& stop) const {
    const KindTraits traits = traitsOf(kind);
    const fs::path path = found.place.folder / found.file;
    const std::string shown = (found.place.shownFolder / found.file).string();
    if (!liesInside(path, found.place.folder) && !liesInside(path, folders.assets)) {
        throw Error{shown + ": a plugin may use only files inside its own folder or the game's"};
    }
    const bool isText = path.extension() == traits.extensions[0];
    const std::size_t largest = isText ? Score::largestFile : largestRecording;
    if (static_cast<std::size_t>(found.stamp.size) > largest) {
        throw Error{fmt::format("{}: is larger than the limit of {} KiB", shown, largest / 1024)};
    }
    const std::string bytes = readFile(path, largest);
    if (isText) {
        const Score score = traits.readScore(bytes, shown);
        return stop.stop_requested() ? Clip{} : synthesise(score, stop);
    }
    Decoded decoded = loadAudioModule(folders).decode(bytes, traits.longestRecording);
    if (!decoded.problem.empty()) {
        throw Error{fmt::format("{}: {}", shown, decoded.problem)};
    }
    if (kind == AudioKind::music) {
        closeLoop(decoded.clip);
    }
    return std::move(decoded.clip);
}

// What is not playing can be read again.
void AudioShelf::makeRoom() {
    constexpr std::size_t mostSamples = 16 * mebibyte;
    std::size_t samples = 0;
    for (const auto& [path, entry] : entries) {
        samples += entry.clip ? entry.clip->samples.size() : 0;
    }
    if (samples > mostSamples) {
        std::erase_if(entries,
                      [](const auto& entry) { return entry.second.clip.use_count() == 1; });
    }
}

} // namespace graft::host
