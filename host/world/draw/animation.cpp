#include "world/draw/animation.hpp"

#include <algorithm>
#include <cmath>

namespace graft::host {
namespace {

SheetFrame wholeFrame(const graft_rect& source, float seconds) {
    const double milliseconds = seconds > 0 ? std::round(static_cast<double>(seconds) * 1000) : 0;
    return {.source = source,
            .canvas = {source.w, source.h},
            .feet = {source.w / 2, source.h},
            .milliseconds = static_cast<std::uint32_t>(
                std::clamp(milliseconds, 1.0, double{SheetFrame::longestMilliseconds}))};
}

// So many milliseconds into one pass through the run's frames.
std::uint32_t indexInPass(const FrameList& list, const FrameRun& run, bool isBackward,
                          std::uint64_t elapsed) {
    const std::uint64_t at =
        isBackward ? list.starts[run.to + 1] - 1 - elapsed : list.starts[run.from] + elapsed;
    return static_cast<std::uint32_t>(std::ranges::upper_bound(list.starts, at) -
                                      list.starts.begin() - 1);
}

std::uint32_t indexInRun(const FrameList& list, const FrameRun& run, std::uint64_t elapsed) {
    const std::uint32_t first = run.isReversed ? run.to : run.from;
    const std::uint32_t last = run.isReversed ? run.from : run.to;
    const std::uint64_t pass = list.starts[run.to + 1] - list.starts[run.from];
    if (!run.isPingPong) {
        return run.repeat > 0 && elapsed >= run.repeat * pass
                   ? last
                   : indexInPass(list, run, run.isReversed, elapsed % pass);
    }
    // The frames at which it turns are shown only once.
    const std::uint64_t turn = list.frames[last].milliseconds;
    const std::uint64_t roundTrip = 2 * pass - list.frames[first].milliseconds - turn;
    const bool endsFar = run.repeat % 2 == 1;
    if (run.repeat > 0 && elapsed >= run.repeat / 2 * roundTrip + (endsFar ? pass : 0)) {
        return endsFar ? last : first;
    }
    const std::uint64_t within = elapsed % roundTrip;
    return within < pass ? indexInPass(list, run, run.isReversed, within)
                         : indexInPass(list, run, !run.isReversed, within - pass + turn);
}

} // namespace

FrameList::FrameList(std::vector<SheetFrame> all) : frames(std::move(all)), starts{0} {
    for (const SheetFrame& frame : frames) {
        starts.push_back(starts.back() + frame.milliseconds);
    }
}

Animation Animation::even(graft_image image, std::span<const graft_rect> sources, float seconds,
                          bool once) {
    Animation animation = timed(image, sources, std::vector(sources.size(), seconds), once);
    animation.frameTime = seconds;
    return animation;
}

Animation Animation::timed(graft_image image, std::span<const graft_rect> sources,
                           std::span<const float> seconds, bool once) {
    std::vector<SheetFrame> whole;
    whole.reserve(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        whole.push_back(wholeFrame(sources[i], seconds[i]));
    }
    return {image,
            std::make_shared<FrameList>(std::move(whole)),
            {.to = static_cast<std::uint32_t>(sources.size() - 1), .repeat = once ? 1U : 0U}};
}

std::uint32_t Animation::indexAt(double seconds) const {
    if (run.from == run.to) {
        return run.from;
    }
    // A sum of sixtieths of a second falls slightly short, by rounding.
    const double steps =
        frameTime > 0 ? seconds / static_cast<double>(frameTime) + 1e-3 : seconds * 1000 + 0.1;
    const std::uint64_t whole = steps > 0 && steps < 1e15 ? static_cast<std::uint64_t>(steps) : 0;
    if (frameTime > 0) {
        return static_cast<std::uint32_t>(run.repeat > 0 ? std::min<std::uint64_t>(whole, run.to)
                                                         : whole % (std::uint64_t{run.to} + 1));
    }
    return indexInRun(*list, run, whole);
}

bool Animation::hasTimingOf(const Animation& other) const {
    return run.isReversed == other.run.isReversed && run.isPingPong == other.run.isPingPong &&
           run.repeat == other.run.repeat &&
           std::ranges::equal(sheetFrames(), other.sheetFrames(), {}, &SheetFrame::milliseconds,
                              &SheetFrame::milliseconds);
}

} // namespace graft::host
