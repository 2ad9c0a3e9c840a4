#include "tools/authoring/new_project.hpp"

#include "base/error.hpp"
#include "base/text.hpp"
#include "os/library.hpp"
#include "os/system.hpp"
#include "os/tool.hpp"
#include "tools/authoring/cmake.hpp"
#include "tools/authoring/plain_path.hpp"
#include "tools/authoring/sdk_place.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

namespace graft::host {
namespace {

using Blanks = std::map<std::string, std::string>;

void checkName(const std::string& name, const Folders& folders) {
    if (!isIdentifier(name) || name.starts_with('-')) {
        throw Error{fmt::format("'{}' cannot name a plugin: use up to 100 letters, digits, _ and "
                                "-, with no - first",
                                name)};
    }
    if (leadsElsewhere(".", name) && !fs::is_directory(name)) {
        throw Error{fmt::format("'{0}' cannot name a plugin: Windows keeps that name for a device; "
                                "try 'my_{0}'",
                                name)};
    }
    if (fs::exists(folders.shippedPlugins / (name + libraryExtension())) ||
        fs::exists(folders.shippedPlugins / name)) {
        throw Error{fmt::format("'{0}' is the name of a shipped plugin, which yours would replace; "
                                "try 'my_{0}'",
                                name)};
    }
}

// A plugin's name is its target's.
void checkTargetName(const std::string& name) {
    constexpr std::array reserved{
        "all",           "ALL_BUILD", "clean",      "depend",  "edit_cache",     "help",
        "install",       "INSTALL",   "Makefile",   "package", "package_source", "PACKAGE",
        "rebuild_cache", "RUN_TESTS", "preinstall", "test",    "ZERO_CHECK"};
    if (std::find(reserved.begin(), reserved.end(), name) != reserved.end()) {
        throw Error{fmt::format("'{0}' cannot name a plugin: CMake keeps that name for itself; "
                                "try 'my_{0}'",
                                name)};
    }
}

// In one pass, so that what fills a blank is never taken for another.
std::string filledIn(std::string_view text, const Blanks& blanks) {
    std::string result;
    while (!text.empty()) {
        const auto blank = std::find_if(blanks.begin(), blanks.end(), [&](const auto& entry) {
            return text.starts_with(entry.first);
        });
        const bool isBlank = blank != blanks.end();
        result += isBlank ? blank->second : text.substr(0, 1);
        text.remove_prefix(isBlank ? blank->first.size() : 1);
    }
    return result;
}

void copyTemplate(const fs::path& from, const fs::path& to, const Blanks& blanks) {
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{from}) {
        if (entry.is_directory()) {
            continue;
        }
        const std::string name = entry.path().lexically_relative(from).generic_string();
        // Under its real name it would apply to the template itself.
        const fs::path copy = to / (name == "gitignore" ? ".gitignore" : filledIn(name, blanks));
        const std::string bytes = readFile(entry.path(), mebibyte);
        fs::create_directories(copy.parent_path());
        writeFile(copy, copy.extension() == ".png" ? bytes : filledIn(bytes, blanks));
    }
}

void makeFolderFrom(const fs::path& pattern, const std::string& name, const Blanks& blanks) {
    const fs::path folder = fs::path{"."} / name;
    std::error_code error;
    if (fs::exists(fs::symlink_status(folder, error)) &&
        !(fs::is_directory(folder, error) && fs::is_empty(folder, error))) {
        throw Error{folder.string() + ": already exists; choose another name, or move it away"};
    }
    const bool isOurs = fs::create_directory(folder, error);
    if (error) {
        throw Error{fmt::format("{}: cannot be made: {}", folder.string(), error.message())};
    }
    try {
        copyTemplate(pattern, folder, blanks);
    } catch (...) {
        if (isOurs) {
            fs::remove_all(folder, error);
        }
        throw;
    }
}

std::string commandFor(const fs::path& program) {
    const fs::path found = findOnPath("graft");
    std::error_code ignored;
    // A relative one would be lost by the `cd`.
    const bool isOnPath = found.is_absolute() && fs::equivalent(found, program, ignored);
    return isOnPath ? "graft" : pastedProgram(program);
}

struct BuildOptions {
    std::string configure;
    std::string test;
};

// On Windows, CMake's own choice is Visual Studio, which builds several configurations.
BuildOptions optionsToPaste() {
    if (thisSystem() != System::windows) {
        return {};
    }
    const std::string generator = preferredGenerator();
    return generator.empty() ? BuildOptions{"", " -C Debug"}
                             : BuildOptions{" -G " + pastedWord(generator), ""};
}

} // namespace

std::string makeModWithoutCode(const std::string& name, const Folders& folders) {
    checkName(name, folders);
    makeFolderFrom(folders.assets / "template", name, {{"@NAME@", name}});
    return fmt::format(
        "Made the mod '{0}'. Play it, and edit mod.toml or its level while it runs:\n\n"
        "    cd {0}\n"
        "    {1} dev\n",
        name, commandFor(fs::canonical(folders.program)));
}

std::string makeProject(const std::string& name, const Folders& folders) {
    checkName(name, folders);
    checkTargetName(name);
    const SdkPlace sdk{folders};
    if (!fs::is_directory(sdk.projectTemplate)) {
        throw Error{sdk.projectTemplate.string() +
                    ": the SDK's template is missing; it is in the package graft-sdk"};
    }
    const PlainPath here{".", sdk.links};
    const PlainPath prefix{sdk.prefix, sdk.links};
    makeFolderFrom(sdk.projectTemplate, name,
                   {{"@NAME@", name}, {"@LOCATION@", cmakeQuoted(prefix.get().generic_string())}});
    const std::string source = here.isLinked() ? pastedWord((here.get() / name).string()) : ".";
    const BuildOptions options = optionsToPaste();
    return fmt::format(
        "Made the plugin '{0}'. {4}Build and test it:\n\n"
        "    cd {0}\n"
        "    cmake -S {2} -B {3}{5}\n"
        "    cmake --build {3}\n"
        "    ctest --test-dir {3}{6} --output-on-failure\n\n"
        "Then play it, and edit snail.hpp while it runs:\n\n"
        "    {1} dev\n",
        name, commandFor(sdk.program), source, here.isLinked() ? source + "/build" : "build",
        here.isLinked() ? "CMake would misread this folder's path, so it is given a link.\n" : "",
        options.configure, options.test);
}

} // namespace graft::host
