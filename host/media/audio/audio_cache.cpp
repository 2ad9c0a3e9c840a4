#include "media/audio/audio_cache.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/audio/clip_jobs.hpp"
#include "media/audio/mixer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

struct KindTraits {
    const char* noun;
    const char* folder;
    std::array<const char*, 3> extensions; ///< the text format's is first
    int longestRecording;
};

KindTraits traitsOf(AudioKind kind) {
    if (kind == AudioKind::sound) {
        return {"sound", "sounds", {".sfx", ".wav", ".ogg"}, AudioCache::longestSound};
    }
    return {"music", "music", {".tune", ".ogg", ".wav"}, AudioCache::longestMusic};
}

std::vector<std::string> audioFilesIn(const AssetFolder& place, const KindTraits& traits) {
    constexpr std::size_t mostFiles = 2000;
    std::vector<std::string> files = place.list(traits.folder);
    std::erase_if(files, [&](const fs::path& file) {
        return std::ranges::count(traits.extensions, file.extension().string()) == 0;
    });
    files.resize(std::min(files.size(), mostFiles));
    return files;
}

} // namespace

ClipPtr AudioCache::fetch(const AudioName& name, const std::vector<PluginPtr>& plugins,
                          const std::stop_token& stop) {
    constexpr std::size_t mostWarnings = 50;
    Asset found;
    try {
        found = find(name, plugins);
    } catch (const Error& error) {
        if (missing.size() < mostWarnings && missing.insert(error.what()).second) {
            warn(error.what());
        }
        return nullptr;
    }
    if (!entries.contains(found.shown)) {
        makeRoom();
    }
    Entry& entry = entries[found.shown];
    if (std::exchange(entry.stamp, found.stamp) != found.stamp) {
        try {
            entry.clip = std::make_shared<Clip>(read(found, false, stop));
        } catch (const DecodingStopped&) {
            return nullptr;
        } catch (const Error& error) {
            warn(printable(error.what()));
        }
    }
    return entry.clip;
}

std::string AudioCache::problemWith(const AudioName& name,
                                    const std::vector<PluginPtr>& plugins) const {
    try {
        static_cast<void>(read(find(name, plugins), true, {}));
    } catch (const Error& error) {
        return printable(error.what());
    }
    return {};
}

std::set<std::string> AudioCache::filesOf(const PluginFile& plugin) const {
    const std::vector<std::string> files = audioFilesIn(plugin.files, traitsOf(kind));
    return {files.begin(), files.end()};
}

Asset AudioCache::find(const AudioName& name, const std::vector<PluginPtr>& plugins) const {
    std::vector<const AssetFolder*> places;
    for (const PluginPtr& plugin : plugins) {
        if (name.plugin.empty() || plugin->manifest.name == name.plugin) {
            places.push_back(&plugin->files);
        }
    }
    places.insert(name.plugin.empty() ? places.begin() : places.end(), &game);

    const KindTraits traits = traitsOf(kind);
    const std::string stem = fmt::format("{}/{}", traits.folder, name.name);
    const auto [text, second, third] = traits.extensions;
    for (const AssetFolder* place : places) {
        for (const char* extension : {text, second, third, ""}) {
            if (std::optional<Asset> found = findAsset(*place, *place, pathOf(stem + extension))) {
                return std::move(*found);
            }
        }
    }
    std::vector<std::string> names;
    for (const AssetFolder* place : places) {
        for (const std::string& file : audioFilesIn(*place, traits)) {
            names.push_back(fs::path{file}.stem().string());
        }
    }
    std::erase(names, name.name);
    std::ranges::sort(names);
    const std::string guess = suggestion(name.name, names);
    throw Error{printable(fmt::format(
        "{}: there is no such {} ({}, {} or {}){}", (places[0]->path() / stem).string(),
        traits.noun, text, second, third, guess.empty() ? adviceForMissing(*places[0]) : guess))};
}

Clip AudioCache::read(const Asset& file, bool isOnlyChecked, const std::stop_token& stop) const {
    const KindTraits traits = traitsOf(kind);
    const std::string shown = file.shown.string();
    const bool isMusic = kind == AudioKind::music;
    const bool isScore = file.shown.extension() == traits.extensions[0];
    Clip clip;
    if (isScore) {
        const ScoreJob job{shown, file.read(Score::largestFile), isMusic, isOnlyChecked};
        clip = file.origin == Origin::game ? job.run(stop)
                                           : runInDecoder(file.origin, job, {.stop = stop});
    } else {
        const RecordingJob job{shown, file.read(largestRecording), traits.longestRecording};
        clip = runInDecoder(file.origin, job, {.stop = stop});
    }
    if (clip.rate < Clip::lowestRate || clip.rate > Clip::highestRate) {
        throwDecoderGarbage(shown);
    }
    if (isMusic && !isScore) {
        closeLoop(clip);
    }
    return clip;
}

// What is not playing can be read again.
void AudioCache::makeRoom() {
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
