// Lines of speech, questions and list menus, which the game shows, translates and keeps.
#pragma once

#include <graft/detail/host.hpp>
#include <graft/ext/dialog.h>
#include <graft/name.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace graft {

/// An answer to a question, or a row of a menu.
struct DialogRow {
    Name name;           ///< what `Chosen` will hold
    std::string label;   ///< what the player reads
    std::string value{}; ///< shown at the right, such as a price
    bool isEnabled = true;
    std::string help{}; ///< shown under a menu while this row is selected
};

/// Sent to the object that called `ask`, `menu` or `then`.
struct Chosen {
    static constexpr Name name = GRAFT_CHOSEN_MESSAGE;
    Name choice{}; ///< a row's name, or "cancel" if the player left a menu
};

struct DialogStyle {
    bool pauses = true; ///< if not, the world goes on, and only the controls are taken
};

/// Each call adds a step to a queue, and the player goes through the steps in turn. Those that a
/// handler of `Chosen` adds come before any that were waiting. Write every text in English.
class Dialog {
public:
    explicit Dialog(DialogStyle style = {}) : flags(style.pauses ? GRAFT_DIALOG_PAUSES : 0U) {}

    /// `speaker` may be empty.
    void say(const std::string& speaker, const std::string& text) const {
        add(GRAFT_DIALOG_SPEECH, speaker, text, {});
    }
    /// The player may back out only if an answer is named "cancel".
    void ask(const std::string& speaker, const std::string& text,
             const std::vector<DialogRow>& answers) const {
        add(GRAFT_DIALOG_SPEECH, speaker, text, answers);
    }
    /// `note` is shown above the rows. The menu closes once a row is chosen; if the handler opens
    /// it again, the same row is selected.
    void menu(const std::string& title, const std::vector<DialogRow>& rows,
              const std::string& note = {}) const {
        add(GRAFT_DIALOG_MENU, title, note, rows);
    }
    /// Sends `Chosen` with this name, once the steps before it have been read or skipped.
    void then(Name cue) const { add(GRAFT_DIALOG_CUE, {}, {}, {{cue, {}}}); }

    /// Drops this plugin's steps.
    void close() const { calls().close(); }
    /// For any plugin.
    [[nodiscard]] bool isOpen() const { return calls().is_open() != 0; }

private:
    static const graft_dialog& calls() { return detail::extension<graft_dialog>(GRAFT_EXT_DIALOG); }

    void add(std::uint32_t kind, const std::string& title, const std::string& text,
             const std::vector<DialogRow>& rows) const {
        std::vector<graft_dialog_row> plain;
        plain.reserve(rows.size());
        for (const DialogRow& row : rows) {
            plain.push_back({row.name, row.label.c_str(), row.value.c_str(), row.help.c_str(),
                             row.isEnabled ? 0U : 1U, 0});
        }
        const graft_dialog_step step{sizeof step,   kind,
                                     title.c_str(), text.c_str(),
                                     plain.data(),  static_cast<std::uint32_t>(plain.size()),
                                     flags};
        calls().add(&step);
    }

    std::uint32_t flags;
};

} // namespace graft
