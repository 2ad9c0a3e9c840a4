#include "media/text/phrase_file.hpp"

#include "base/text.hpp"
#include "formats/toml_file.hpp"
#include "media/text/translations.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace graft::host {
namespace {

/// Why `translation` cannot stand for `english`; empty if it can.
std::string translationProblem(std::string_view english, std::string_view translation) {
    if (std::max(english.size(), translation.size()) > Translations::longestPhrase) {
        return fmt::format("a phrase may have at most {} bytes", Translations::longestPhrase);
    }
    for (auto name = takePlaceholder(translation); !name.empty();
         name = takePlaceholder(translation)) {
        if (english.find(fmt::format("{{{}}}", name)) == std::string_view::npos) {
            return fmt::format("the English has no {{{}}}", printable(name, 100));
        }
    }
    return {};
}

} // namespace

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

PhraseFile PhrasesJob::run() const {
    const TomlFile toml{bytes, name};
    PhraseFile file{toml.root()["language"].value_or(std::string{}), {}, {}};
    const auto warn = [&](const toml::source_region& where, std::string_view cause) {
        if (file.problems.size() < PhraseFile::mostProblems) {
            file.problems.push_back(fmt::format("{}: {}", toml.place(where), cause));
        }
    };
    for (const auto& [key, node] : toml.root()) {
        if (!(key == "language" && node.is_string()) && !(key == "phrases" && node.is_table())) {
            warn(key.source(), "the file has `language = \"Its name\"`, then a line "
                               "`[phrases]`, then the phrases");
        }
    }
    const toml::table* entries = toml.root()["phrases"].as_table();
    if (entries == nullptr) {
        return file;
    }
    for (const auto& [english, node] : *entries) {
        const std::string text = node.value_or(std::string{});
        if (!node.is_string()) {
            warn(english.source(), "a phrase and its translation must each be in quotes");
        } else if (const std::string fault = translationProblem(english, text); !fault.empty()) {
            warn(node.source(), fault);
        } else if (!text.empty()) {
            file.entries.push_back({std::string{english.str()}, text});
        }
    }
    return file;
}

} // namespace graft::host
