#include "render/phrasebook.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "level/toml_file.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <mutex>
#include <utility>

namespace graft::host {
namespace {

constexpr std::size_t largestPhraseFile = 4 * mebibyte;

/// Takes `text` up to and including its first `{name}`, and gives the name; empty at the end.
std::string_view takePlaceholder(std::string_view& text) {
    for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
        text.remove_prefix(open + 1);
        const std::size_t close = text.find_first_of("{}");
        if (close != std::string_view::npos && close > 0 && text[close] == '}') {
            const std::string_view name = text.substr(0, close);
            text.remove_prefix(close + 1);
            return name;
        }
    }
    text = {};
    return {};
}

/// Why `translation` cannot stand for `english`; empty if it can.
std::string faultOfTranslation(std::string_view english, std::string_view translation) {
    if (std::max(english.size(), translation.size()) > Phrasebook::longestPhrase) {
        return fmt::format("a phrase may have at most {} bytes", Phrasebook::longestPhrase);
    }
    for (auto name = takePlaceholder(translation); !name.empty();
         name = takePlaceholder(translation)) {
        if (english.find(fmt::format("{{{}}}", name)) == std::string_view::npos) {
            return fmt::format("the English has no {{{}}}", printable(name, 100));
        }
    }
    return {};
}

/// The codes whose files make up a language, the most general first.
std::vector<std::string_view> codesOf(std::string_view language) {
    if (!isIdentifier(language)) {
        return {};
    }
    const std::string_view general = language.substr(0, language.find('_'));
    return general == language ? std::vector{language} : std::vector{general, language};
}

fs::path phraseFile(const fs::path& folder, std::string_view code) {
    return folder / "text" / fmt::format("{}.toml", code);
}

bool isOrdinaryFile(const fs::path& path) {
    std::error_code unreadable;
    return fs::is_regular_file(path, unreadable);
}

std::string languageNameIn(const fs::path& file) {
    try {
        const TomlFile toml{readFile(file, largestPhraseFile), file.string()};
        return printable(toml.root()["language"].value_or(std::string{}), 100);
    } catch (const Error&) {
        return {}; // `load` says what is wrong
    }
}

std::string_view environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

struct PhrasebookInUse {
    std::mutex mutex;
    std::shared_ptr<const Phrasebook> book = std::make_shared<Phrasebook>();
};

PhrasebookInUse& sharedPhrasebook() {
    static PhrasebookInUse shared;
    return shared;
}

} // namespace

std::string filledIn(std::string_view text, const std::vector<Placeholder>& values) {
    std::string filled;
    while (!text.empty()) {
        const std::string_view before = text;
        const std::string_view name = takePlaceholder(text);
        filled += before.substr(0, before.size() - text.size());
        const auto found = std::ranges::find(values, name, &Placeholder::name);
        if (!name.empty() && found != values.end()) {
            filled.resize(filled.size() - name.size() - 2);
            filled += found->value;
        }
    }
    return filled;
}

Phrasebook Phrasebook::load(std::string_view language, const std::vector<fs::path>& folders) {
    Phrasebook book;
    for (const std::string_view code : codesOf(language)) {
        for (const fs::path& folder : folders) {
            try {
                if (const fs::path file = phraseFile(folder, code); isOrdinaryFile(file)) {
                    book.read(file);
                }
            } catch (const Error& error) {
                book.complaints.emplace_back(error.what());
            }
        }
    }
    return book;
}

void Phrasebook::read(const fs::path& file) {
    const TomlFile toml{readFile(file, largestPhraseFile), file.string()};
    const auto complain = [&](const toml::source_region& where, std::string_view cause) {
        constexpr std::size_t mostComplaints = 20;
        if (complaints.size() < mostComplaints) {
            complaints.push_back(fmt::format("{}: {}", toml.place(where), cause));
        }
    };
    for (const auto& [key, node] : toml.root()) {
        if (!(key == "language" && node.is_string()) && !(key == "phrases" && node.is_table())) {
            complain(key.source(), "the file has `language = \"Its name\"`, then a line "
                                   "`[phrases]`, then the phrases");
        }
    }
    const toml::table* entries = toml.root()["phrases"].as_table();
    if (entries == nullptr) {
        return;
    }
    for (const auto& [english, node] : *entries) {
        const std::string text = node.value_or(std::string{});
        if (!node.is_string()) {
            complain(english.source(), "a phrase and its translation must each be in quotes");
        } else if (const std::string fault = faultOfTranslation(english, text); !fault.empty()) {
            complain(node.source(), fault);
        } else if (!text.empty()) {
            phrases[std::string{english.str()}] = text;
        }
    }
}

std::string_view Phrasebook::lookUp(std::string_view english) const {
    const auto found = phrases.find(english);
    return found != phrases.end() ? found->second : english;
}

std::string Phrasebook::translate(std::string_view english) const {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t mostNumbers = 9;
    if (phrases.empty() || phrases.contains(english)) {
        return std::string{lookUp(english)};
    }
    std::string pattern;
    std::vector<Placeholder> numbers;
    std::string_view rest = english;
    while (numbers.size() < mostNumbers && rest.find_first_of(digits) != std::string_view::npos) {
        const std::size_t start = rest.find_first_of(digits);
        const std::size_t end = std::min(rest.find_first_not_of(digits, start), rest.size());
        numbers.emplace_back(std::to_string(numbers.size() + 1), rest.substr(start, end - start));
        pattern += fmt::format("{}{{{}}}", rest.substr(0, start), numbers.size());
        rest.remove_prefix(end);
    }
    pattern += rest;
    return phrases.contains(pattern) ? filledIn(lookUp(pattern), numbers) : std::string{english};
}

std::vector<Language> languagesIn(const std::vector<fs::path>& folders) {
    std::map<std::string, std::string> names;
    for (const fs::path& folder : folders) {
        std::error_code unreadable;
        for (fs::directory_iterator entry{folder / "text", unreadable};
             entry != fs::directory_iterator{}; entry.increment(unreadable)) {
            const fs::path& file = entry->path();
            const std::string code = file.stem().string();
            if (file.extension() == ".toml" && isIdentifier(code) && isOrdinaryFile(file) &&
                names[code].empty()) {
                names[code] = languageNameIn(file);
            }
        }
    }
    std::vector<Language> languages;
    languages.reserve(names.size());
    for (const auto& [code, name] : names) {
        languages.push_back({code, name.empty() ? code : name});
    }
    return languages;
}

std::string systemLanguage(const std::vector<fs::path>& folders) {
    std::vector<std::string_view> wishes = split(environmentValue("LANGUAGE"), ':');
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!environmentValue(variable).empty()) {
            wishes.push_back(environmentValue(variable));
            break;
        }
    }
    for (const std::string_view wish : wishes) {
        std::vector<std::string_view> codes = codesOf(wish.substr(0, wish.find_first_of(".@")));
        std::ranges::reverse(codes);
        for (const std::string_view code : codes) {
            if (std::ranges::any_of(folders, [&](const fs::path& folder) {
                    return isOrdinaryFile(phraseFile(folder, code));
                })) {
                return std::string{code};
            }
        }
    }
    return "en";
}

void usePhrasebook(Phrasebook book) {
    const std::scoped_lock lock{sharedPhrasebook().mutex};
    sharedPhrasebook().book = std::make_shared<Phrasebook>(std::move(book));
}

std::shared_ptr<const Phrasebook> phrasebookInUse() {
    const std::scoped_lock lock{sharedPhrasebook().mutex};
    return sharedPhrasebook().book;
}

std::string tr(std::string_view english, const std::vector<Placeholder>& values) {
    return filledIn(phrasebookInUse()->lookUp(english), values);
}

} // namespace graft::host
