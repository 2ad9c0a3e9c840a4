// The shipped levels' words, against the list that translators work from.
#include "formats/source_text.hpp"
#include "formats/toml_file.hpp"
#include "levels/level_file.hpp"
#include "media/audio/audio_cache.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

namespace graft::host {
namespace {

const fs::path shippedAssets = GRAFT_SOURCE_DIR "/assets";

std::vector<LevelPtr> everyShippedLevel() {
    const LevelLoader loader{shippedAssets};
    std::vector<LevelPtr> levels;
    for (const fs::directory_entry& file : fs::directory_iterator{shippedAssets / "levels"}) {
        if (!file.is_directory()) {
            levels.push_back(loader.openLocation(file.path().stem().string()));
        }
    }
    return levels;
}

void addShownWords(const Value& value, std::set<std::string>& words) {
    if (const auto* text = std::get_if<std::string>(&value.data)) {
        words.insert(*text);
    } else if (const auto* list = std::get_if<Value::List>(&value.data)) {
        for (const Value& item : *list) {
            words.insert(std::get<std::string>(item.data));
        }
    }
}

BOOST_AUTO_TEST_SUITE(shipped_levels)

BOOST_AUTO_TEST_CASE(the_english_file_has_all_their_words_and_no_outdated_ones) {
    const std::set<std::string> shownProperties{"text", "label", "lines", "words"};
    std::set<std::string> words;
    for (const LevelPtr& file : everyShippedLevel()) {
        words.insert(file->level.name);
        for (const Prefab& prefab : file->level.prefabs) {
            for (const NamedValue& property : prefab.properties) {
                if (shownProperties.contains(property.name)) {
                    addShownWords(property.value, words);
                }
            }
        }
    }
    const std::string text = readFile(shippedAssets / "text/en.toml", mebibyte);
    const TomlFile english{text, "en.toml"};
    for (const std::string& phrase : words) {
        BOOST_TEST(english.root()["phrases"].as_table()->contains(phrase),
                   "en.toml lacks: " << phrase);
    }
    bool isOfLevel = false;
    for (std::string_view rest = text; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        isOfLevel = line.starts_with('#') ? line.starts_with("# Level ") : isOfLevel;
        if (isOfLevel && line.starts_with('"')) {
            const TomlFile entry{std::string{line}, "en.toml"};
            BOOST_TEST(words.contains(std::string{entry.root().begin()->first.str()}),
                       "no level has: " << line);
        }
    }
}

BOOST_AUTO_TEST_CASE(each_has_music_of_its_own) {
    Folders folders;
    folders.assets = shippedAssets;
    const AudioCache tunes{AudioKind::music, folders, [](const std::string&) {}};
    std::set<std::string> heard;
    for (const LevelPtr& file : everyShippedLevel()) {
        BOOST_TEST(heard.insert(file->level.music).second, file->location);
        BOOST_TEST(tunes.problemWith({{}, file->level.music}, {}) == "");
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
