#include "media/audio/audio_cache.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "media/audio/clip_jobs.hpp"
#include "media/audio/mixer.hpp"
#include "mods/replacements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

struct KindTraits {
    const char* noun;
    AssetKind files; ///< the text format's extension is first
    int longestRecording;
};

KindTraits traitsOf(AudioKind kind) {
    if (kind == AudioKind::sound) {
        return {"sound", soundAssets, AudioCache::longestSound};
    }
    return {"music", musicAssets, AudioCache::longestMusic};
}

std::vector<std::string> audioFilesIn(const AssetFolder& place, const KindTraits& traits) {
    constexpr std::size_t mostFiles = 2000;
    std::vector<std::string> files = place.list(traits.files.folder);
    std::erase_if(files, [&](const fs::path& file) {
        return std::ranges::count(traits.files.extensions, file.extension().string()) == 0;
    });
    files.resize(std::min(files.size(), mostFiles));
    return files;
}

// `orchard:dusk` is a variation within the file `orchard`.
std::pair<AudioName, std::string> fileAndVariation(const AudioName& name, AudioKind kind) {
    const std::size_t colon = kind == AudioKind::music ? name.name.find(':') : std::string::npos;
    return {{name.plugin, name.name.substr(0, colon)},
            colon != std::string::npos ? name.name.substr(colon + 1) : ""};
}

Asset replaced(const Asset& original, const AssetKind& kind,
               const std::vector<PluginPtr>& loadOrder) {
    const std::string name = original.shown.stem().string();
    const PluginPtr mod = replacerOf(loadOrder, kind, name);
    return mod ? replacementIn(*mod, kind, name).value_or(original) : original;
}

} // namespace

ClipPtr AudioCache::fetch(const AudioName& name, const std::vector<PluginPtr>& plugins,
                          const std::stop_token& stop) {
    const ClipPtr clip = load(name, plugins, true, stop);
    return clip || stop.stop_requested() ? clip : load(name, plugins, false, stop);
}

ClipPtr AudioCache::load(const AudioName& name, const std::vector<PluginPtr>& plugins,
                         bool mayBeReplaced, const std::stop_token& stop) {
    constexpr std::size_t mostWarnings = 50;
    const auto [file, variation] = fileAndVariation(name, kind);
    Asset found;
    try {
        found = find(file, plugins, mayBeReplaced);
    } catch (const Error& error) {
        if (missing.size() < mostWarnings && missing.insert(error.what()).second) {
            warn(error.what());
        }
        return nullptr;
    }
    if (!entries.contains({found.shown, variation})) {
        makeRoom();
    }
    Entry& entry = entries[{found.shown, variation}];
    if (std::exchange(entry.stamp, found.stamp) != found.stamp) {
        try {
            entry.clip = std::make_shared<Clip>(read(found, variation, false, stop));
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
        const auto [file, variation] = fileAndVariation(name, kind);
        static_cast<void>(read(find(file, plugins, true), variation, true, {}));
    } catch (const Error& error) {
        return printable(error.what());
    }
    return {};
}

std::set<std::string> AudioCache::filesOf(const PluginFile& plugin) const {
    const std::vector<std::string> files = audioFilesIn(plugin.files, traitsOf(kind));
    return {files.begin(), files.end()};
}

Asset AudioCache::find(const AudioName& name, const std::vector<PluginPtr>& plugins,
                       bool mayBeReplaced) const {
    std::vector<const AssetFolder*> places;
    for (const PluginPtr& plugin : plugins) {
        if (name.plugin.empty() || plugin->manifest.name == name.plugin) {
            places.push_back(&plugin->files);
        }
    }
    places.insert(name.plugin.empty() ? places.begin() : places.end(), &game);

    const KindTraits traits = traitsOf(kind);
    const std::string stem = fmt::format("{}/{}", traits.files.folder, name.name);
    const std::string_view text = traits.files.extensions[0];
    const std::string_view second = traits.files.extensions[1];
    const std::string_view third = traits.files.extensions[2];
    for (const AssetFolder* place : places) {
        for (const std::string_view extension : {text, second, third, std::string_view{}}) {
            if (std::optional<Asset> found =
                    findAsset(*place, *place, pathOf(stem + std::string{extension}))) {
                return place == &game && mayBeReplaced ? replaced(*found, traits.files, plugins)
                                                       : *found;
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

Clip AudioCache::read(const Asset& file, const std::string& variation, bool isOnlyChecked,
                      const std::stop_token& stop) const {
    const KindTraits traits = traitsOf(kind);
    const std::string shown = file.shown.string();
    const bool isMusic = kind == AudioKind::music;
    const bool isScore = extensionOf(file.shown) == traits.files.extensions[0];
    Clip clip;
    if (isScore) {
        const ScoreJob job{shown, file.read(Score::largestFile), isMusic, isOnlyChecked, variation};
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
