// A line of speech, a question or a list menu, as the world hands it to the shell to draw. Its
// texts are in English, and how they are laid out never reaches the world.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace graft::host {

struct DialogOption {
    std::string name;
    std::string label;
    std::string value;
    std::string help;
    bool isEnabled = true;
};

struct DialogPage {
    static constexpr std::size_t longestText = 1000; ///< in bytes
    static constexpr std::size_t mostOptions = 128;

    bool isMenu = false;
    std::string title;
    std::string text;
    std::vector<DialogOption> options;
};

struct DialogView {
    DialogPage page;
    std::uint32_t selected = 0;
    std::uint32_t age = 0;         ///< ticks since the page opened
    std::uint32_t typingTicks = 0; ///< the age at which all of its text is shown
    /// How far down the screen the player stood when the page opened, so as not to hide it.
    std::int32_t playerFeet = 0;
    bool mayCancel = false;
};

} // namespace graft::host
