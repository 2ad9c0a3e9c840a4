// The game's words in the player's language. The English text is the key.
#pragma once

#include "assets/asset_folder.hpp"

#include <concepts>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace graft::host {

/// What `{name}` stands for.
struct Placeholder {
    Placeholder(std::string_view called, std::string_view text) : name(called), value(text) {}
    Placeholder(std::string_view called, std::integral auto number)
        : name(called), value(std::to_string(number)) {}

    std::string name;
    std::string value;
};

/// Puts each placeholder's value in place of its `{name}`, and leaves any other braces alone.
[[nodiscard]] std::string filledIn(std::string_view text, const std::vector<Placeholder>& values);

/// With no file read, it is English.
class Translations {
public:
    static constexpr std::size_t longestPhrase = 4096;

    /// Reads `text/<language>.toml` in each folder that has one: the game's, then the plugins'.
    /// Later ones win, `pt_BR` is read over `pt`, and `replace/text` over all of those. What is
    /// wrong goes to `problems`.
    [[nodiscard]] static Translations load(std::string_view language,
                                           const std::vector<AssetFolder>& folders);

    /// `english` itself if there is no entry for it.
    [[nodiscard]] std::string_view lookUp(std::string_view english) const;

    /// For text that already has its numbers in it, as a plugin's does: with no entry for
    /// `3 of 12`, that of `{1} of {2}` is used.
    [[nodiscard]] std::string translate(std::string_view english) const;

    /// Each names the file, the place and the cause. The entries that they are about are left out.
    [[nodiscard]] const std::vector<std::string>& problems() const { return errors; }

    /// Its code, such as `pt_BR`.
    [[nodiscard]] const std::string& language() const { return languageCode; }
    /// Whether one of the files that it was read from has been saved since.
    [[nodiscard]] bool isOutdated() const;

private:
    void read(const AssetFolder& folder, const std::string& path);

    std::map<fs::path, FileStamp> sources;
    std::string languageCode = "en";
    std::map<std::string, std::string, std::less<>> phrases;
    std::vector<std::string> errors;
};

struct Language {
    std::string code; ///< its file's name: `uk`, `pt_BR`
    std::string name; ///< in that language
};

/// Those that the folders have a file for, by code.
[[nodiscard]] std::vector<Language> languagesIn(const std::vector<AssetFolder>& folders);

/// What is wrong with any of a mod's files of phrases. `assets` is the game's folder.
[[nodiscard]] std::vector<std::string> translationProblems(const AssetFolder& mod,
                                                           const fs::path& assets);

/// The first in `LANGUAGE`, or else the locale's, that the folders have a file for; or else `en`.
[[nodiscard]] std::string systemLanguage(const std::vector<AssetFolder>& folders);

/// Sets the translations that `tr` uses. Any thread may call these three.
void useTranslations(Translations table);
[[nodiscard]] std::shared_ptr<const Translations> translationsInUse();

/// Marks a literal for the strings file, and translates it: `tr("Gems: {count}", {{"count", 3}})`.
[[nodiscard]] std::string tr(std::string_view english, const std::vector<Placeholder>& values = {});

/// Only marks a literal, for one that is kept in a table and given to `tr` later.
[[nodiscard]] constexpr const char* phrase(const char* english) {
    return english;
}

} // namespace graft::host
