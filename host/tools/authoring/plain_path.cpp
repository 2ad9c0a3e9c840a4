#include "tools/authoring/plain_path.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"
#include "os/system.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

namespace graft::host {
namespace {

void removeDeadLinks(const fs::path& links) {
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator{links, ignored}) {
        if (entry.is_symlink(ignored) && !entry.exists(ignored)) {
            fs::remove(entry.path(), ignored);
        }
    }
}

} // namespace

bool isPlainPath(const std::string& path, std::string_view alsoBad) {
    // A link needs an administrator there, so only what is sure to fail is avoided.
    if (thisSystem() == System::windows) {
        return path.find(';') == std::string::npos;
    }
    return path.find_first_of("\"#$:;<>[\\]|\t") == std::string::npos &&
           path.find_first_of(alsoBad) == std::string::npos && !path.ends_with(' ') &&
           printable(path, path.size()) == path;
}

PlainPath::PlainPath(const fs::path& folder, const fs::path& links, std::string_view alsoBad)
    : plain(fs::weakly_canonical(fs::absolute(folder))) {
    // The link leads as high up as it can, so that a project's `../common` is still there.
    target = plain;
    while (target.has_relative_path() && isPlainPath(target.filename().string(), alsoBad)) {
        target = target.parent_path();
    }
    if (!target.has_relative_path()) {
        return;
    }
    if (thisSystem() == System::windows) {
        throw Error{target.string() +
                    ": CMake cannot build in a folder with a ; in its name; rename it"};
    }
    if (!links.is_absolute() || !isPlainPath(links.string(), alsoBad)) {
        throw Error{fmt::format("{}: CMake cannot build in a folder with this name; rename it, or "
                                "set XDG_STATE_HOME to a folder with a plainer name, for a link",
                                target.string())};
    }
    link = links / hashText(contentHash(target.string()));
    removeDeadLinks(links);
    std::error_code failure;
    fs::create_directories(links, failure);
    fs::create_directory_symlink(target, link, failure);
    if (std::error_code ignored; !fs::equivalent(link, target, ignored)) {
        throw Error{fmt::format("{}: CMake needs a link to this folder, and {} cannot be made: {}",
                                target.string(), link.string(), failure.message())};
    }
    plain = plain == target ? link : link / plain.lexically_relative(target);
}

std::string PlainPath::withRealNames(std::string output) const {
    if (isLinked()) {
        boost::algorithm::replace_all(output, link.string(), target.string());
    }
    return output;
}

} // namespace graft::host
