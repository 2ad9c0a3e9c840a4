// What the text of effects and tunes has in common: lines of words, numbers, pitches and tones.
#pragma once

#include "media/audio/tone.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// Every word that is given to it must be a part of one of its `lines`.
class Notation {
public:
    using Words = std::vector<std::string_view>;

    /// The tones of one line: several if its `pitch` is a list.
    using Tones = std::vector<Tone>;

    Notation(std::string_view bytes, std::string name);
    Notation(const Notation&) = delete;
    Notation& operator=(const Notation&) = delete;

    /// Without comments, and without the lines that have no word.
    [[nodiscard]] const std::vector<Words>& lines() const { return wordsByLine; }

    [[noreturn]] void fail(std::string_view word, const std::string& cause) const;
    [[noreturn]] void failAtEnd(const std::string& cause) const;

    /// `what` is what a message calls it.
    [[nodiscard]] float number(std::string_view word, std::string_view what, float least,
                               float most) const;
    /// Of a line that is a name and one number.
    [[nodiscard]] float setting(const Words& line, float least, float most) const;
    /// A line that starts with a wave's name.
    [[nodiscard]] Tones tones(const Words& line) const;

private:
    [[nodiscard]] float pitch(std::string_view word) const;
    [[nodiscard]] Sweep sweep(std::string_view key, std::string_view value) const;
    void set(Tone& tone, std::string_view key, std::string_view value) const;

    std::string fileName;
    std::string text;
    std::vector<Words> wordsByLine;
};

/// The hertz of `A4`, `F#3` or `Bb5`.
[[nodiscard]] std::optional<float> pitchOfNote(std::string_view name);

} // namespace graft::host
