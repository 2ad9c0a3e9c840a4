#include "assets/file_names.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"
#include "base/text.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <utility>

namespace graft::host {
namespace {

// A name that is not UTF-8 stays as it is.
std::string decomposedName(const std::string& name, utf8proc_option_t also) {
    utf8proc_uint8_t* folded = nullptr;
    const utf8proc_ssize_t size =
        utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()),
                     static_cast<utf8proc_ssize_t>(name.size()), &folded,
                     static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | also));
    const std::unique_ptr<void, decltype(&std::free)> owned{folded, std::free};
    return size < 0 ? name : std::string(folded, folded + size);
}

std::string foldedName(const std::string& name) {
    return decomposedName(name, UTF8PROC_CASEFOLD);
}

} // namespace

std::string foldedForSearch(std::string_view text) {
    // Given the ASCII too, utf8proc would take a tenth of a second over a large catalogue.
    const auto isAscii = [](char c) { return (c & 0x80) == 0; };
    std::string folded;
    folded.reserve(text.size());
    for (const char *next = text.data(), *last = next + text.size(); next != last;) {
        if (const char c = *next; isAscii(c)) {
            folded += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
            ++next;
        } else {
            const char* end = std::find_if(next, last, isAscii);
            folded += decomposedName(
                {std::exchange(next, end), end},
                static_cast<utf8proc_option_t>(UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK));
        }
    }
    return folded;
}

std::vector<std::string> namesInFolder(const fs::path& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry{folder.empty() ? "." : folder, error}, end;
         !error && entry != end; entry.increment(error)) {
        names.push_back(entry->path().filename().string());
    }
    std::ranges::sort(names);
    return names;
}

std::string matchingName(const std::string& wanted, const std::vector<std::string>& names,
                         const fs::path& shown) {
    if (std::ranges::find(names, wanted) != names.end()) {
        return wanted;
    }
    const std::string folded = foldedName(wanted);
    const std::string* match = nullptr;
    for (const std::string& name : names) {
        if (foldedName(name) != folded) {
            continue;
        }
        if (match != nullptr) {
            throw Error{fmt::format("{}: is ambiguous: it could mean '{}' or '{}'", shown.string(),
                                    *match, name)};
        }
        match = &name;
    }
    return match != nullptr ? *match : wanted;
}

std::string identifierFor(const std::string& name) {
    constexpr std::size_t longestKept = 80;
    if (isIdentifier(name)) {
        return name;
    }
    std::string kept;
    bool isLossy = false;
    for (const char c : decomposedName(name, UTF8PROC_STRIPMARK)) {
        isLossy = isLossy || static_cast<unsigned char>(c) > 0x7f || kept.size() == longestKept;
        if (kept.size() == longestKept) {
            break;
        }
        if (c != '-' && isIdentifier({&c, 1})) {
            kept += c;
        } else if (!kept.empty() && kept.back() != '-') {
            kept += '-';
        }
    }
    kept.erase(kept.find_last_not_of('-') + 1);
    if (!isLossy && !kept.empty()) {
        return kept;
    }
    return (kept.empty() ? "mod" : kept) + "-" +
           hashText(contentHash(foldedName(name))).substr(0, 6);
}

fs::path matchingPath(const fs::path& path) {
    std::error_code ignored;
    if (fs::exists(path, ignored)) {
        return path;
    }
    fs::path found;
    for (const fs::path& part : path) {
        found /= fs::exists(found / part, ignored)
                     ? part.string()
                     : matchingName(part.string(), namesInFolder(found), path);
    }
    return found;
}

std::string extensionOf(const fs::path& path) {
    return boost::algorithm::to_lower_copy(path.extension().string(), std::locale::classic());
}

} // namespace graft::host
