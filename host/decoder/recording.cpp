// By libsndfile: SFML 2.5's WAV reader takes no float samples, and divides by zero on some files.
#include "media/audio/clip_jobs.hpp"

#include <fmt/format.h>
#include <sndfile.h>

#include <algorithm>
#include <cstdio>
#include <memory>
#include <vector>

namespace graft::host {
namespace {

struct MemoryFile {
    std::string_view bytes;
    sf_count_t place = 0;

    static MemoryFile& from(void* self) { return *static_cast<MemoryFile*>(self); }
    static sf_count_t size(void* self) { return static_cast<sf_count_t>(from(self).bytes.size()); }
    static sf_count_t tell(void* self) { return from(self).place; }

    static sf_count_t seek(sf_count_t offset, int whence, void* self) {
        const sf_count_t fromStartOrHere = whence == SEEK_CUR ? tell(self) : 0;
        const sf_count_t origin = whence == SEEK_END ? size(self) : fromStartOrHere;
        return from(self).place = origin + std::clamp(offset, -origin, size(self) - origin);
    }

    static sf_count_t read(void* into, sf_count_t count, void* self) {
        MemoryFile& file = from(self);
        const auto copied = static_cast<sf_count_t>(
            file.bytes.copy(static_cast<char*>(into), std::max<sf_count_t>(count, 0), file.place));
        file.place += copied;
        return copied;
    }
};

} // namespace

Clip RecordingJob::run() const {
    const auto refuse = [&](const std::string& cause) { throw Error{name + ": " + cause}; };
    constexpr sf_count_t usualRate = 48'000;
    // The library's many other formats are kept from strangers' files.
    if (!bytes.starts_with("RIFF") && !bytes.starts_with("OggS")) {
        refuse("is not a WAV or OGG file");
    }
    MemoryFile memory{bytes};
    SF_VIRTUAL_IO calls{MemoryFile::size, MemoryFile::seek, MemoryFile::read, nullptr,
                        MemoryFile::tell};
    SF_INFO info{};
    const std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> file{
        sf_open_virtual(&calls, SFM_READ, &info, &memory), sf_close};
    if (!file) {
        refuse(fmt::format("cannot be decoded: {}", sf_strerror(nullptr)));
    }
    if (info.channels > 2) {
        refuse(fmt::format("has {} channels; it must be mono or stereo", info.channels));
    }
    if (info.samplerate < Clip::lowestRate || info.samplerate > Clip::highestRate) {
        refuse(fmt::format("has a sample rate of {} Hz; it must be from {} to {}", info.samplerate,
                           Clip::lowestRate, Clip::highestRate));
    }
    const sf_count_t mostFrames = longestSeconds * std::min<sf_count_t>(info.samplerate, usualRate);
    if (info.frames == SF_COUNT_MAX) {
        refuse("has no end; it may have been cut short");
    }
    if (info.frames > mostFrames) {
        refuse(
            fmt::format("lasts longer than the limit of {} seconds", mostFrames / info.samplerate));
    }

    constexpr sf_count_t framesPerRead = 4096;
    Clip clip{.rate = info.samplerate, .samples = {}};
    clip.samples.reserve(2 * std::max<sf_count_t>(info.frames, 0));
    std::vector<float> piece(framesPerRead * info.channels);
    for (sf_count_t left = info.frames, got = 1; left > 0 && got > 0; left -= got) {
        got = sf_readf_float(file.get(), piece.data(), std::min(left, framesPerRead));
        for (sf_count_t frame = 0; frame < got; ++frame) {
            clip.samples.push_back(toPcm(piece[frame * info.channels]));
            clip.samples.push_back(toPcm(piece[(frame + 1) * info.channels - 1]));
        }
    }
    if (clip.samples.empty()) {
        refuse("has no sound in it");
    }
    return clip;
}

} // namespace graft::host
