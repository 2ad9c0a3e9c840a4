#include "editor/files/level_folder.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "input/script.hpp"
#include "os/durable_files.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/ranges.h>

#include <algorithm>

namespace graft::host::editor {
namespace {

fs::path proofFileOf(const Folders& folders, const fs::path& level) {
    return folders.saves / "editor/proofs" /
           (hashText(contentHash(level.generic_string())) + ".txt");
}

} // namespace

fs::path ownLevelsFolder(const Folders& folders) {
    if (folders.userPlugins.empty()) {
        throw Error{"there is no home folder to keep levels in; name a file with graft edit FILE"};
    }
    return folders.userPlugins / "my-levels" / "levels";
}

bool isOwnLevel(const Folders& folders, const fs::path& file) {
    return !folders.userPlugins.empty() && file.parent_path() == ownLevelsFolder(folders);
}

std::vector<fs::path> ownLevels(const Folders& folders) {
    std::vector<std::pair<std::int64_t, fs::path>> found;
    if (!folders.userPlugins.empty()) {
        const fs::path folder = ownLevelsFolder(folders);
        for (const std::string& name : namesInFolder(folder)) {
            if (const std::optional<FileStamp> stamp = stampOf(folder / name);
                stamp && extensionOf(name) == ".toml" && !name.starts_with('.')) {
                found.emplace_back(-stamp->changedAt, folder / name);
            }
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path> paths(found.size());
    std::ranges::transform(found, paths.begin(), [](const auto& file) { return file.second; });
    return paths;
}

void describeOwnLevels(const Folders& folders, const fs::path& saved) {
    const fs::path manifest = saved.parent_path().parent_path() / "mod.toml";
    if (isOwnLevel(folders, saved) && !stampOf(manifest)) {
        writeDurably(manifest, "name = \"my-levels\"\ntitle = \"My levels\"\n"
                               "description = \"The levels that you have made with Create\"\n");
    }
}

std::string plainName(const std::string& title, const std::string& otherwise) {
    constexpr std::size_t longest = 60;
    std::string name;
    for (const char letter : boost::algorithm::to_lower_copy(title, std::locale::classic())) {
        if (letter != '-' && isIdentifier({&letter, 1})) {
            name += letter;
        } else if (letter != '\'' && !name.empty() && name.back() != '-') {
            name += '-';
        }
    }
    name.resize(std::min(name.size(), longest));
    name.erase(name.find_last_not_of('-') + 1);
    // Windows keeps these for devices.
    const std::string stem = name.substr(0, 3);
    const bool isReserved =
        name.size() == 3 ? stem == "con" || stem == "prn" || stem == "aux" || stem == "nul"
                         : name.size() == 4 && (stem == "com" || stem == "lpt") && name[3] <= '9';
    return name.empty() ? otherwise : name + (isReserved ? "-" + otherwise : "");
}

fs::path freeLevelPath(const fs::path& folder, const std::string& title) {
    const std::string name = plainName(title, "level");
    fs::path path = folder / (name + ".toml");
    std::error_code ignored;
    for (int number = 2; fs::exists(path, ignored); ++number) {
        path = folder / fmt::format("{}-{}.toml", name, number);
    }
    return path;
}

// They are only a saving of time, so one that cannot be read is as good as none.
std::vector<std::string> storedProofs(const Folders& folders, const fs::path& level) {
    std::vector<std::string> scripts;
    try {
        const fs::path file = proofFileOf(folders, level);
        const std::string text = readFile(file, Script::largestFile);
        for (const std::string_view script : split(text, '\f')) {
            static_cast<void>(ProofJob{file.string(), scripts.emplace_back(script)}.run());
        }
    } catch (const Error&) {
        return {};
    }
    return scripts;
}

void storeProofs(const Folders& folders, const fs::path& level,
                 const std::vector<std::string>& scripts) {
    if (!folders.saves.empty() && !scripts.empty() && scripts != storedProofs(folders, level)) {
        writeDurably(proofFileOf(folders, level), fmt::to_string(fmt::join(scripts, "\f")));
    }
}

} // namespace graft::host::editor
