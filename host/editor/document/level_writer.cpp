#include "editor/document/level_writer.hpp"

#include "base/text.hpp"
#include "formats/source_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

namespace graft::host::editor {
namespace {

using KeyPath = std::vector<std::string>;
using Statements = std::vector<const TomlStatement*>;

// `gravity.scale` is a dotted key, unless another name would then be both a value and a table.
std::string keyOfName(const std::string& name, const std::vector<NamedValue>& all) {
    const auto clashes = [&](const NamedValue& other) {
        return name.starts_with(other.name + ".");
    };
    const std::vector<std::string_view> parts = split(name, '.');
    const bool isDotted = std::ranges::all_of(parts, isIdentifier) && parts.size() < 8 &&
                          parts.front() != "type" && parts.front() != "id" &&
                          std::ranges::none_of(all, clashes);
    return isDotted ? tomlKey(KeyPath{parts.begin(), parts.end()}) : tomlKey({&name, 1});
}

std::string inlineTable(const std::vector<NamedValue>& values) {
    std::vector<std::string> pairs;
    pairs.reserve(values.size());
    for (const auto& [name, value] : values) {
        pairs.push_back(keyOfName(name, values) + " = " + tomlLiteral(value));
    }
    return fmt::format("{{ {} }}", fmt::join(pairs, ", "));
}

std::vector<NamedValue> keysOf(const Thing& thing) {
    std::vector<NamedValue> keys{{"type", {thing.type}}};
    if (!thing.id.empty()) {
        keys.push_back({"id", {thing.id}});
    }
    keys.insert(keys.end(), thing.properties.begin(), thing.properties.end());
    return keys;
}

// Each is empty if the file need not have it.
std::vector<std::pair<std::string, std::string>> settingTexts(const LevelSettings& settings) {
    const auto unlessEmpty = [](const std::string& text) {
        return text.empty() ? text : tomlString(text);
    };
    std::vector<NamedValue> flags;
    flags.reserve(settings.setup.flags.size());
    for (const SavedFlag& flag : settings.setup.flags) {
        flags.push_back({flag.name, flag.value == 1 ? Value{true} : Value{flag.value}});
    }
    return {{"name", tomlString(settings.name)},
            {"next", unlessEmpty(settings.next)},
            {"music", unlessEmpty(settings.music)},
            {"gems", settings.gems == 0 ? "" : std::to_string(settings.gems)},
            {"background", fmt::format("\"#{:06x}\"", settings.background >> 8U)},
            {"view", fmt::format("[{}, {}]", settings.viewWidth, settings.viewHeight)},
            {"flags", flags.empty() ? "" : inlineTable(flags)},
            {"start", unlessEmpty(settings.setup.start)}};
}

/// The lines of a multi-line string, without their ends.
std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; (end = text.find_first_of("\r\n")) < text.size();) {
        lines.push_back(text.substr(0, end));
        text.remove_prefix(end + (text.substr(end).starts_with("\r\n") ? 2 : 1));
    }
    lines.push_back(text);
    return lines;
}

class LevelWriter {
public:
    explicit LevelWriter(const Document& edited) : document(edited) {
        for (const TomlStatement& statement : source.statements) {
            byKey[statement.path.front()].push_back(&statement);
            if (statement.path.front() == "legend" && statement.path.size() > 1) {
                byCharacter[statement.path[1]].push_back(&statement);
            }
        }
    }

    std::string write() {
        writeSettings();
        writeMap();
        const Statements& legend = byKey["legend"];
        if (legend.size() == 1 && legend[0]->path.size() == 1 && !legend[0]->isHeader()) {
            writeInlineLegend(*legend[0]);
        } else {
            writeLegend();
        }
        return hasChanges ? patch.result() : source.bytes;
    }

private:
    [[nodiscard]] const TomlStatement& map() { return *byKey["map"].front(); }

    void writeSettings() {
        const auto old = settingTexts(before.settings);
        const auto wanted = settingTexts(now.settings);
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const auto& [key, text] = wanted[i];
            if (text == old[i].second) {
                continue;
            }
            hasChanges = true;
            const Statements& written = byKey[key];
            if (written.size() == 1 && written[0]->path.size() == 1 && !written[0]->isHeader() &&
                !text.empty()) {
                patch.setValue(*written[0], text);
                continue;
            }
            for (const TomlStatement* statement : written) {
                patch.remove(*statement);
            }
            if (!text.empty()) {
                patch.addBefore(map(), fmt::format("{} = {}", key, text));
            }
        }
    }

    [[nodiscard]] bool isRowUnchanged(std::int32_t row) const {
        const auto start = static_cast<std::ptrdiff_t>(row) * now.columns;
        return now.columns == before.columns && row < before.rows &&
               std::equal(now.cells.begin() + start, now.cells.begin() + start + now.columns,
                          before.cells.begin() + start);
    }

    [[nodiscard]] std::vector<std::string> rowTexts(char blank) const {
        std::vector<std::string> characters{{blank}};
        for (const LegendEntry& entry : now.legend) {
            characters.push_back(textOf(entry.character));
        }
        std::vector<std::string> rows(static_cast<std::size_t>(now.rows));
        auto cell = now.cells.begin();
        for (std::string& row : rows) {
            for (std::int32_t column = 0; column < now.columns; ++column) {
                row += characters[*cell++];
            }
            row.resize(withoutTrailingBlanks(row).size());
        }
        return rows;
    }

    void writeMap() {
        if (now.columns == before.columns && now.cells == before.cells) {
            return;
        }
        hasChanges = true;
        const std::string_view old = patch.valueOf(map());
        const char blank = std::ranges::count(old, '.') < std::ranges::count(old, ' ') ? ' ' : '.';
        std::vector<std::string> rows = rowTexts(blank);
        const auto has = [&](std::string_view part) {
            return std::ranges::any_of(
                rows, [&](const std::string& row) { return row.find(part) < row.size(); });
        };
        // The usual form has the quotes on lines of their own, and no escapes.
        const std::vector<std::string_view> lines = linesOf(old);
        const bool isLiteral = old.starts_with("'''");
        const bool keepsLines =
            std::ssize(lines) == before.rows + 2 && withoutTrailingBlanks(lines[0]).size() == 3 &&
            lines.back().find_first_not_of(" \t") == lines.back().size() - 3 &&
            (isLiteral ? !has("'''") : old.find('\\') >= old.size() && !has("\"") && !has("\\"));
        for (std::int32_t row = 0; keepsLines && row < now.rows; ++row) {
            rows[row] = isRowUnchanged(row) ? std::string{lines[row + 1]} : rows[row];
        }
        // The longest row gives the level its width.
        const auto widthOf = [](const std::string& row) {
            return static_cast<std::int32_t>(countCodePoints(withoutTrailingBlanks(row)));
        };
        if (std::ranges::count(rows, now.columns, widthOf) == 0) {
            rows[0].resize(withoutTrailingBlanks(rows[0]).size());
            rows[0] += std::string(now.columns - widthOf(rows[0]) - 1, blank) + '.';
        }
        const bool needsEscapes = !keepsLines && (has("'''") || has("\x7f"));
        for (std::string& row : rows) {
            const std::string quoted = needsEscapes ? tomlString(row) : "";
            row = needsEscapes ? quoted.substr(1, quoted.size() - 2) : std::move(row);
        }
        const std::string_view quotes = needsEscapes ? R"(""")" : "'''";
        patch.setValue(map(),
                       fmt::format("{}\n{}\n{}", keepsLines ? lines.front() : quotes,
                                   fmt::join(rows, "\n"), keepsLines ? lines.back() : quotes));
    }

    [[nodiscard]] std::string valueOf(const LegendEntry& entry) const {
        Value::List parts;
        for (const EntryNumber part : entry.stack) {
            parts.emplace_back().data = textOf(now.legend[part - 1U].character);
        }
        if (!parts.empty()) {
            return tomlLiteral({parts});
        }
        const std::vector<NamedValue> keys = keysOf(entry.thing);
        return keys.size() == 1 ? tomlString(entry.thing.type) : inlineTable(keys);
    }

    /// Of those that are written, from this index on.
    [[nodiscard]] std::vector<std::string> entryLines(std::size_t first) const {
        std::vector<std::string> lines;
        for (std::size_t i = first; i < now.legend.size(); ++i) {
            if (document.isWritten(static_cast<EntryNumber>(i + 1))) {
                lines.push_back(tomlKey(KeyPath{textOf(now.legend[i].character)}) + " = " +
                                valueOf(now.legend[i]));
            }
        }
        return lines;
    }

    void writeInlineLegend(const TomlStatement& statement) {
        const std::vector<std::string> lines = entryLines(0);
        if (lines.size() != before.legend.size() ||
            !std::equal(before.legend.begin(), before.legend.end(), now.legend.begin())) {
            hasChanges = true;
            patch.setValue(statement, fmt::format("{{ {} }}", fmt::join(lines, ", ")));
        }
    }

    void writeLegend() {
        for (std::size_t i = 0; i < before.legend.size(); ++i) {
            const Statements& written = byCharacter[textOf(now.legend[i].character)];
            if (now.legend[i] == before.legend[i] || written.empty()) {
                continue;
            }
            hasChanges = true;
            if (written[0]->path.size() == 2 && !written[0]->isHeader()) {
                patch.setValue(*written[0], valueOf(now.legend[i]));
            } else {
                writeKeyByKey(written, keysOf(before.legend[i].thing), keysOf(now.legend[i].thing));
            }
        }
        const std::vector<std::string> added = entryLines(before.legend.size());
        if (added.empty()) {
            return;
        }
        hasChanges = true;
        const TomlStatement* last = nullptr;
        for (const TomlStatement* statement : byKey["legend"]) {
            last = statement->sectionLength <= 1 ? statement : last;
        }
        if (last == nullptr) {
            patch.addAtEnd(fmt::format("\n[legend]\n{}", fmt::join(added, "\n")));
            return;
        }
        for (const std::string& line : added) {
            patch.addAfter(*last, (last->sectionLength == 0 ? "legend." : "") + line);
        }
    }

    // For an entry that is a `[legend.w]` table, or has dotted keys.
    void writeKeyByKey(const Statements& written, const std::vector<NamedValue>& old,
                       const std::vector<NamedValue>& wanted) {
        const auto nameOf = [](const TomlStatement* statement) {
            return fmt::to_string(
                fmt::join(statement->path.begin() + 2, statement->path.end(), "."));
        };
        std::set<std::string> kept;
        const TomlStatement* last = written.front();
        for (const TomlStatement* statement : written) {
            const std::string name = nameOf(statement);
            const auto value = std::ranges::find(wanted, name, &NamedValue::name);
            // A deeper header could not stand beside a dotted key that is added.
            if (statement->sectionLength > 2 || (!statement->isHeader() && value == wanted.end())) {
                patch.remove(*statement);
                continue;
            }
            last = statement;
            if (!statement->isHeader() && kept.insert(name).second &&
                std::ranges::count(old, *value) == 0) {
                patch.setValue(*statement, tomlLiteral(value->value));
            }
        }
        const std::string prefix =
            tomlKey(std::span{last->path}.first(2).subspan(std::min(last->sectionLength, 2U)));
        for (const auto& [name, value] : wanted) {
            if (!kept.contains(name)) {
                patch.addAfter(*last, fmt::format("{}{}{} = {}", prefix, prefix.empty() ? "" : ".",
                                                  keyOfName(name, wanted), tomlLiteral(value)));
            }
        }
    }

    const Document& document;
    const LevelSource& source = document.source();
    const LevelContent& before = source.content;
    const LevelContent& now = document.content();
    TomlPatch patch{source.text};
    std::map<std::string, Statements> byKey;
    std::map<std::string, Statements> byCharacter;
    bool hasChanges = false;
};

} // namespace

std::string textOf(const Document& document) {
    return LevelWriter{document}.write();
}

Level levelOf(const Document& document, const std::string& key) {
    const LevelContent& content = document.content();
    const LevelSettings& settings = content.settings;
    Level level;
    level.name = settings.name;
    level.key = key;
    level.setup = settings.setup;
    level.next = settings.next;
    level.music = settings.music;
    level.gems = settings.gems;
    level.background = settings.background;
    level.viewWidth = settings.viewWidth;
    level.viewHeight = settings.viewHeight;
    level.columns = static_cast<std::uint32_t>(content.columns);
    level.rows = static_cast<std::uint32_t>(content.rows);

    // As the reader numbers them: the things by their characters, and then the stacks.
    std::map<std::pair<bool, char32_t>, EntryNumber> inOrder;
    for (std::size_t i = 0; i < content.legend.size(); ++i) {
        if (const auto entry = static_cast<EntryNumber>(i + 1); document.isWritten(entry)) {
            inOrder[{!content.legend[i].stack.empty(), content.legend[i].character}] = entry;
        }
    }
    std::vector<std::uint16_t> numbers(content.legend.size() + 1);
    std::vector<Stack> stacks;
    for (const auto& [order, entry] : inOrder) {
        const auto& [character, thing, stack] = content.legend[entry - 1U];
        if (stack.empty()) {
            level.prefabs.push_back(
                {thing.type, thing.properties, document.keyOf(entry), textOf(character)});
            std::ranges::sort(level.prefabs.back().properties, {}, &NamedValue::name);
        } else {
            for (std::uint16_t& part : stacks.emplace_back(stack)) {
                part = numbers[part];
            }
        }
        numbers[entry] = static_cast<std::uint16_t>(level.prefabs.size() + stacks.size());
    }
    level.cells = content.cells;
    for (std::uint16_t& cell : level.cells) {
        cell = numbers[cell];
    }
    spreadStacks(level, stacks, key);
    return level;
}

} // namespace graft::host::editor
