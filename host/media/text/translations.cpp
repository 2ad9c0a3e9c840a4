#include "media/text/translations.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/toml_file.hpp"
#include "media/text/phrase_file.hpp"
#include "os/system.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <mutex>
#include <utility>

namespace graft::host {
namespace {

/// The codes whose files make up a language, the most general first.
std::vector<std::string_view> codesOf(std::string_view language) {
    if (!isIdentifier(language)) {
        return {};
    }
    const std::string_view general = language.substr(0, language.find('_'));
    return general == language ? std::vector{language} : std::vector{general, language};
}

// What replaces text is read after all that only brings it.
constexpr std::array phraseFolders{"text", "replace/text"};

std::vector<std::string> languageCodesIn(const AssetFolder& folder) {
    std::vector<std::string> codes;
    for (const char* below : phraseFolders) {
        for (const fs::path file : folder.list(below)) {
            if (file.extension() == ".toml" && isIdentifier(file.stem().string())) {
                codes.push_back(file.stem().string());
            }
        }
    }
    return codes;
}

/// Throws an Error.
PhraseFile readPhraseFile(const Asset& file) {
    return runJob(file.origin, PhrasesJob{file.shown.string(), file.read(PhraseFile::largest)});
}

std::string languageNameIn(const AssetFolder& folder, std::string_view code) {
    try {
        for (const char* below : phraseFolders) {
            if (const std::optional<Asset> file =
                    folder.find(fmt::format("{}/{}.toml", below, code))) {
                return printable(readPhraseFile(*file).language, 100);
            }
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch)
        // `load` says what is wrong.
    }
    return {};
}

std::string_view environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value != nullptr ? value : "";
}

std::mutex translationsMutex;
std::shared_ptr<const Translations> currentTranslations = std::make_shared<Translations>();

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

Translations Translations::load(std::string_view language,
                                const std::vector<AssetFolder>& folders) {
    Translations table;
    table.languageCode = language;
    for (const char* below : phraseFolders) {
        for (const std::string_view code : codesOf(language)) {
            for (const AssetFolder& folder : folders) {
                table.read(folder, fmt::format("{}/{}.toml", below, code));
            }
        }
    }
    return table;
}

void Translations::read(const AssetFolder& folder, const std::string& path) {
    try {
        const std::optional<Asset> found = folder.find(path);
        if (!found) {
            return;
        }
        if (!found->onDisk.empty()) {
            sources.emplace(found->onDisk, found->stamp);
        }
        PhraseFile file = readPhraseFile(*found);
        for (auto& [english, translation] : file.entries) {
            phrases[english] = std::move(translation);
        }
        std::ranges::move(file.problems, std::back_inserter(errors));
    } catch (const Error& error) {
        errors.emplace_back(error.what());
    }
}

std::vector<std::string> translationProblems(const AssetFolder& mod, const fs::path& assets) {
    std::vector<std::string> problems;
    std::vector<std::string> known;
    for (const std::string& code : languageCodesIn(mod)) {
        std::ranges::copy(Translations::load(code, {mod}).problems(), std::back_inserter(problems));
        const std::optional<Asset> file = mod.find(fmt::format("replace/text/{}.toml", code));
        if (!file || !problems.empty()) {
            continue;
        }
        if (known.empty()) {
            const TomlFile english{readFile(assets / "text/en.toml", mebibyte), "en.toml"};
            for (const auto& [text, translation] : *english.root()["phrases"].as_table()) {
                known.emplace_back(text.str());
            }
        }
        // One that is near none of the game's may be another mod's.
        for (const PhraseFile::Entry& entry : readPhraseFile(*file).entries) {
            if (const std::string near = std::ranges::count(known, entry.english) == 0
                                             ? suggestion(entry.english, known)
                                             : "";
                !near.empty()) {
                problems.push_back(fmt::format("{}: the game has no phrase '{}'{}",
                                               file->shown.string(), printable(entry.english, 100),
                                               near));
            }
        }
    }
    return problems;
}

bool Translations::isOutdated() const {
    // An editor may save by moving the old file away first.
    return std::ranges::any_of(sources, [](const auto& source) {
        return stampOf(source.first).value_or(source.second) != source.second;
    });
}

std::string_view Translations::lookUp(std::string_view english) const {
    const auto found = phrases.find(english);
    return found != phrases.end() ? found->second : english;
}

std::string Translations::translate(std::string_view english) const {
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

std::vector<Language> languagesIn(const std::vector<AssetFolder>& folders) {
    std::map<std::string, std::string> names;
    for (const AssetFolder& folder : folders) {
        for (const std::string& code : languageCodesIn(folder)) {
            if (names[code].empty()) {
                names[code] = languageNameIn(folder, code);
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

std::string systemLanguage(const std::vector<AssetFolder>& folders) {
    std::vector<std::string_view> requests = split(environmentValue("LANGUAGE"), ':');
    for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (!environmentValue(variable).empty()) {
            requests.push_back(environmentValue(variable));
            break;
        }
    }
    const std::vector<std::string> displayed = displayLanguages();
    requests.insert(requests.end(), displayed.begin(), displayed.end());
    for (const std::string_view request : requests) {
        std::vector<std::string_view> codes =
            codesOf(request.substr(0, request.find_first_of(".@")));
        std::ranges::reverse(codes);
        for (const std::string_view code : codes) {
            if (std::ranges::any_of(folders, [&](const AssetFolder& folder) {
                    return std::ranges::count(languageCodesIn(folder), code) > 0;
                })) {
                return std::string{code};
            }
        }
    }
    return "en";
}

void useTranslations(Translations table) {
    const std::scoped_lock lock{translationsMutex};
    currentTranslations = std::make_shared<Translations>(std::move(table));
}

std::shared_ptr<const Translations> translationsInUse() {
    const std::scoped_lock lock{translationsMutex};
    return currentTranslations;
}

std::string tr(std::string_view english, const std::vector<Placeholder>& values) {
    return filledIn(translationsInUse()->lookUp(english), values);
}

} // namespace graft::host
