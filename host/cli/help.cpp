#include "cli/help.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>
#include <vector>

namespace graft::host {
namespace {

constexpr std::string_view exitStatuses =
    "0 fine, 1 failed, 2 usage, 3 a plugin was refused or quarantined.";

constexpr std::string_view manualTail = R"(.SH CONTROLS
Arrows or WASD move, Space jumps, X dashes, C grabs, holding Q rewinds, R restarts and Escape pauses.
F1 opens the inspector, and F11 fills the screen. A gamepad works too.
.SH FILES
.TP
.I $XDG_DATA_HOME/graft/plugins
Mods: each is a library, a folder or a .zip. The default is under ~/.local/share.
.TP
.I $XDG_DATA_HOME/graft
The saved game, and the catalogues that have been added.
.TP
.I $XDG_CONFIG_HOME/graft
Settings. The default is under ~/.config.
.TP
.I $XDG_STATE_HOME/graft
Logs and fault reports. The default is under ~/.local/state.
.SH SEE ALSO
The full manual is in share/doc/graft under the game's prefix; start at README.md.
)";

struct HelpEntry {
    std::string term;
    std::string meaning;
};

std::string termOf(const CLI::Option& option) {
    const bool takesValue = !option.get_positional() && option.get_items_expected_max() > 0;
    return option.get_name() + (takesValue ? " " + option.get_type_name() : "");
}

/// What every command takes comes last.
std::vector<HelpEntry> entriesOf(const CLI::App& command) {
    std::vector<const CLI::Option*> options =
        command.get_options([](const CLI::Option* option) { return !option->get_group().empty(); });
    if (command.get_fallthrough()) {
        std::ranges::copy(command.get_parent()->get_options([](const CLI::Option* option) {
            return option->get_name() != "--help" && option->get_name() != "--version";
        }),
                          std::back_inserter(options));
    }
    std::ranges::stable_sort(options, {}, [](const CLI::Option* option) {
        constexpr std::array common{"--plugins",    "--safe", "--trust-mods",
                                    "--in-process", "--help", "--version"};
        const auto* place = std::ranges::find(common, option->get_name());
        return place == common.end() ? -1 : place - common.begin();
    });
    std::vector<HelpEntry> entries;
    entries.reserve(options.size());
    for (const CLI::Option* option : options) {
        entries.push_back({termOf(*option), option->get_description()});
    }
    return entries;
}

std::string usageOf(const CLI::App& command) {
    if (command.get_parent() == nullptr) {
        return "graft [COMMAND] [OPTION...]";
    }
    std::string usage =
        fullNameOf(command) + (command.get_subcommands({}).empty() ? "" : " COMMAND");
    for (const CLI::Option* option : command.get_options()) {
        if (option->get_required()) {
            usage += " " + termOf(*option);
        } else if (option->get_positional()) {
            usage += " [" + termOf(*option) + "]";
        }
    }
    return usage + " [OPTION...]";
}

/// Ends with a line break. Each line starts at the column `indent`, the first one after `start`.
std::string hangingIndent(std::string start, std::size_t indent, std::string_view text) {
    constexpr std::size_t width = 79;
    std::string lines;
    std::string line = std::move(start);
    line.resize(std::max(line.size(), indent), ' ');
    for (const std::string_view word : split(text, ' ')) {
        if (line.size() > indent && line.size() + 1 + word.size() > width) {
            lines += std::exchange(line, std::string(indent, ' ')) + '\n';
        }
        line += line.size() > indent ? " " : "";
        line += word;
    }
    return lines + line + '\n';
}

std::string helpTable(std::string_view heading, const std::vector<HelpEntry>& entries) {
    std::size_t widest = 0;
    for (const HelpEntry& entry : entries) {
        widest = std::max(widest, entry.term.size());
    }
    std::string text = fmt::format("\n{}:\n", heading);
    for (const auto& [term, meaning] : entries) {
        text += hangingIndent("  " + term, widest + 4, meaning);
    }
    return text;
}

std::string roffText(std::string_view text) {
    std::string escaped = text.starts_with('.') || text.starts_with('\'') ? "\\&" : "";
    for (const char c : text) {
        escaped += c == '-' ? "\\-" : (c == '\\' ? "\\e" : std::string{c});
    }
    return escaped;
}

std::string roffList(const std::vector<HelpEntry>& entries) {
    std::string text;
    for (const auto& [term, meaning] : entries) {
        text += fmt::format(".TP\n.B {}\n{}.\n", roffText(term), roffText(meaning));
    }
    return text;
}

std::string roffSection(const CLI::App& command) {
    std::vector<HelpEntry> entries = entriesOf(command);
    std::erase_if(entries, [](const HelpEntry& entry) {
        return entry.term == "--help" || entry.term == "--version";
    });
    std::string text = fmt::format(".SS {}\n{}.\n{}", roffText(usageOf(command)),
                                   roffText(command.get_description()), roffList(entries));
    if (!command.get_footer().empty()) {
        text += fmt::format(".PP\nExample:\n.B {}\n", roffText(command.get_footer()));
    }
    for (const CLI::App* inner : command.get_subcommands({})) {
        text += roffSection(*inner);
    }
    return text;
}

} // namespace

std::string fullNameOf(const CLI::App& command) {
    return (command.get_parent() != nullptr ? fullNameOf(*command.get_parent()) + " " : "") +
           command.get_name();
}

std::string helpOf(const CLI::App& command) {
    std::string text = fmt::format("Usage: {}\n\n{}", usageOf(command),
                                   hangingIndent("", 0, command.get_description() + "."));
    std::vector<HelpEntry> commands;
    for (const CLI::App* each : command.get_subcommands({})) {
        commands.push_back({each->get_name(), each->get_description()});
    }
    text += commands.empty() ? "" : helpTable("Commands", commands);
    if (command.get_parent() != nullptr) {
        text += helpTable("Arguments and options", entriesOf(command));
        text += command.get_footer().empty() ? "" : "\nExample:\n  " + command.get_footer() + "\n";
        return text;
    }
    return text + helpTable("Options", entriesOf(command)) +
           fmt::format("\nRun 'graft COMMAND --help' for a command's own options.\n"
                       "Exit status: {}\n",
                       exitStatuses);
}

std::string manualOf(const CLI::App& program) {
    std::string text =
        fmt::format(".TH GRAFT 6 \"\" \"Graft {}\"\n"
                    ".SH NAME\ngraft \\- a platformer made of plugins\n"
                    ".SH SYNOPSIS\n.B {}\n.SH DESCRIPTION\n{}.\n.SH OPTIONS\n{}.SH COMMANDS\n",
                    GRAFT_VERSION, roffText(usageOf(program)), roffText(program.get_description()),
                    roffList(entriesOf(program)));
    for (const CLI::App* command : program.get_subcommands({})) {
        text += roffSection(*command);
    }
    return text + fmt::format(".SH EXIT STATUS\n{}\n{}", exitStatuses, manualTail);
}

} // namespace graft::host
