#include "tools/output_file.hpp"

#include "assets/file_names.hpp"
#include "base/error.hpp"
#include "formats/source_text.hpp"
#include "levels/tiled/tiled_map.hpp"
#include "os/library.hpp"
#include "os/system.hpp"

#include <boost/algorithm/string/predicate.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace graft::host {
namespace {

struct OutputFormat {
    std::string_view name;
    std::string_view extension;
    std::string_view mark; ///< near the start of every such file
};

// In the order of OutputFile::Kind.
constexpr auto outputFormats = std::to_array<OutputFormat>({
    {"a picture", ".png", "\x89PNG"},
    {"a dump", ".json", "\"tick\":"},
    {"a recording", ".graftrec", "\"graft-recording\""},
    {"a script", ".txt", "graft solve"},
    {"an archive", ".zip", "PK\x03\x04"},
    {"a list of mods", ".txt", "graft mods import"},
    {"an invitation", ".txt", "graft://"},
});

// Of what levels, plugins and their projects are made of. A run does not read all of these, and a
// level that is being edited may not look like one.
constexpr auto sourceExtensions = std::to_array<std::string_view>(
    {".tsx",   ".tsj", ".tx",       ".tj",   ".tiled-project", ".png", ".jpg",  ".jpeg",
     ".bmp",   ".gif", ".sfx",      ".tune", ".ogg",           ".wav", ".flac", ".mp3",
     ".zip",   ".c",   ".cc",       ".cpp",  ".cxx",           ".h",   ".hh",   ".hpp",
     ".cmake", ".ase", ".aseprite", ".ttf",  ".otf",           ".ttc"});

// Empty if it cannot be read.
std::string contentsToReplace(const fs::path& path) {
    try {
        return stampOf(path) ? readFile(path, largestMapFile) : "";
    } catch (const Error&) {
        return {};
    }
}

bool setsMapKey(std::string_view line) {
    const std::size_t sign = line.find('=');
    std::string_view key = line.substr(0, sign);
    return sign < line.size() && takeWord(key) == "map" && takeWord(key).empty();
}

// No parser runs, since the file may be a stranger's.
bool looksLikeLevel(std::string_view bytes) {
    std::string text;
    try {
        text = decodeText(bytes, {});
    } catch (const Error&) {
        return false;
    }
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    const std::size_t start = text.find_first_not_of(" \t\n");
    if (start < text.size() && (text[start] == '<' || text[start] == '{')) {
        return has("tilewidth") && (has("<map") || (has("\"layers\"") && !has("\"levelTick\"")));
    }
    for (std::string_view rest = text; !rest.empty();) {
        if (setsMapKey(takeLine(rest))) {
            return true;
        }
    }
    return false;
}

// A dump has the same extension.
bool looksLikeSheet(std::string_view bytes) {
    try {
        const std::string text = decodeText(bytes, {});
        const auto has = [&](std::string_view part) {
            return text.find(part) != std::string::npos;
        };
        return has(R"("frames")") && has(R"("frame")") && !has(R"("levelTick")") &&
               !has(R"("graft-recording")");
    } catch (const Error&) {
        return false;
    }
}

// The save and the settings, and the copies that are kept beside them.
bool isKeptIn(const fs::path& folder, const fs::path& path) {
    const auto isKept = [](const fs::path& file) {
        const std::string name = file.filename().string();
        return name.starts_with("save.") || name.starts_with("settings.");
    };
    if (const fs::path real = comparablePath(path);
        !folder.empty() && isKept(real) && real.parent_path() == comparablePath(folder)) {
        return true;
    }
    std::error_code ignored;
    return std::ranges::any_of(fs::directory_iterator{folder, ignored}, [&](const auto& entry) {
        return isKept(entry.path()) && fs::equivalent(entry.path(), path, ignored);
    });
}

bool isPartOfGame(const fs::path& path, const Folders& folders) {
    const fs::path real = comparablePath(path);
    return std::ranges::any_of(
        std::array{folders.assets, folders.shippedPlugins, folders.program, folders.worldProgram},
        [&](const fs::path& part) {
            const fs::path inside = real.lexically_relative(comparablePath(part));
            return !part.empty() && !inside.empty() && *inside.begin() != "..";
        });
}

} // namespace

OutputFile::OutputFile(const fs::path& file, Kind fileKind, Folders gameFolders)
    : reads(file), kind(fileKind), folders(std::move(gameFolders)) {
    check();
}

void OutputFile::check() {
    checkWritable(path());
    if (const std::string cause = objection(); !cause.empty()) {
        throw Error{fmt::format("{}: {}, so {} will not replace it; choose another name",
                                path().string(), cause,
                                outputFormats.at(static_cast<std::size_t>(kind)).name)};
    }
    reads.forget(); // the check has read it
}

void OutputFile::write(std::string_view bytes) {
    check();
    writeFile(path(), bytes);
}

std::string OutputFile::objection() const {
    if (reads.hasBeenRead()) {
        return "this command reads that file";
    }
    if (isKeptIn(folders.saves, path()) || isKeptIn(folders.settings, path())) {
        return "it holds the saved game or the settings";
    }
    if (stampOf(path()).value_or(FileStamp{}).size == 0) {
        return {};
    }
    if (isPartOfGame(path(), folders)) {
        return "it is a part of the game";
    }
    const std::string bytes = contentsToReplace(path());
    if (looksLikeLevel(bytes)) {
        return "it is a level";
    }
    if (looksLikeSheet(bytes)) {
        return "it is a sprite sheet";
    }
    const OutputFormat& format = outputFormats.at(static_cast<std::size_t>(kind));
    if (std::string_view{bytes}.substr(0, 300).find(format.mark) != std::string_view::npos) {
        return {};
    }
    for (const fs::path& name : {path(), comparablePath(path())}) {
        const std::string extension = extensionOf(name);
        if (boost::iequals(name.filename().string(), "CMakeLists.txt") ||
            (extension != format.extension &&
             (std::ranges::count(sourceExtensions, extension) > 0 ||
              std::ranges::count(levelOnlyExtensions, extension) > 0 ||
              extension == libraryExtension() || isForeignLibrary(name)))) {
            return "its name is that of a level's or a plugin's file";
        }
    }
    return {};
}

bool isSameOutput(const fs::path& a, const fs::path& b) {
    std::error_code ignored;
    return fs::exists(a, ignored) ? stampOf(a) && fs::equivalent(a, b, ignored)
                                  : comparablePath(a) == comparablePath(b);
}

bool holdsLevel(const fs::path& path) {
    return looksLikeLevel(contentsToReplace(path));
}

} // namespace graft::host
