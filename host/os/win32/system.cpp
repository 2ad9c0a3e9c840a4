#include "os/system.hpp"

#include "base/text.hpp"
#include "os/win32/api.hpp"

#include <boost/nowide/convert.hpp>

#include <algorithm>

namespace graft::host {
namespace {

// With links, junctions and short names resolved. Empty if there is no such file or folder.
std::wstring finalNameOf(const fs::path& path) {
    constexpr DWORD sharing = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    const SystemHandle file = owned(::CreateFileW(path.c_str(), 0, sharing, nullptr, OPEN_EXISTING,
                                                  FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    // Every volume has a name of this kind, even one with no drive letter.
    const DWORD room =
        file.isOpen() ? ::GetFinalPathNameByHandleW(raw(file), nullptr, 0, VOLUME_NAME_NT) : 0;
    std::wstring name(room, L'\0');
    if (room > 0) {
        const DWORD length =
            ::GetFinalPathNameByHandleW(raw(file), name.data(), room, VOLUME_NAME_NT);
        name.resize(length < room ? length : 0);
    }
    return name;
}

bool needsNoQuotes(char c) {
    return isIdentifier({&c, 1}) || std::string_view{"./\\:"}.find(c) != std::string_view::npos;
}

} // namespace

System thisSystem() {
    return System::windows;
}

std::vector<std::string> displayLanguages() {
    ULONG count = 0;
    ULONG size = 0;
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, nullptr, &size);
    std::wstring list(size, L'\0');
    ::GetUserPreferredUILanguages(MUI_LANGUAGE_NAME, &count, list.data(), &size);
    std::ranges::replace(list, L'-', L'_');
    std::vector<std::string> names;
    for (const wchar_t* name = list.c_str(); *name != 0; name += names.back().size() + 1) {
        names.push_back(boost::nowide::narrow(name));
    }
    return names;
}

// cmd and PowerShell have only double quotes in common. PowerShell needs a backtick before a few
// characters within them; cmd then reads a wrong name, but never a second command.
std::string pastedWord(std::string_view text) {
    if (!text.empty() && !text.starts_with('-') && std::ranges::all_of(text, needsNoQuotes)) {
        return std::string{text};
    }
    const std::string shown = printable(text, text.size());
    std::string word = "\"";
    std::size_t backslashes = 0;
    for (std::string_view rest = shown; !rest.empty(); rest.remove_prefix(1)) {
        const char c = rest.front();
        if (c == '"') {
            word += std::string(backslashes, '\\') + '"';
        } else if (c == '$' || c == '`' || rest.starts_with("\u201c") ||
                   rest.starts_with("\u201d") || rest.starts_with("\u201e")) {
            word += '`';
        }
        backslashes = c == '\\' ? backslashes + 1 : 0;
        word += c;
    }
    return word + std::string(backslashes, '\\') + '"';
}

// PowerShell takes a first word that starts with a quote for mere text, so the quotes open further
// on, though not after a backslash, which would escape them. With no extension, both shells prefer
// the console program to the one with a window.
std::string pastedProgram(const fs::path& program) {
    const std::string path = fs::path{program}.replace_extension().make_preferred().string();
    std::string start{path.begin(), std::ranges::find_if_not(path, needsNoQuotes)};
    if (start == path) {
        return start;
    }
    start.erase(start.find_last_not_of('\\') + 1);
    return start + pastedWord(path.substr(start.size()));
}

fs::path comparablePath(const fs::path& path) {
    // This also drops the dots and spaces at its end, as opening it would.
    std::wstring whole(::GetFullPathNameW(path.c_str(), 0, nullptr, nullptr), L'\0');
    whole.resize(
        ::GetFullPathNameW(path.c_str(), static_cast<DWORD>(whole.size()), whole.data(), nullptr));
    fs::path existing = whole;
    std::wstring rest;
    std::wstring name = finalNameOf(existing);
    while (name.empty() && existing.has_relative_path()) {
        rest.insert(0, existing.has_filename() ? L'\\' + existing.filename().native() : L"");
        existing = existing.parent_path();
        name = finalNameOf(existing);
    }
    name = (name.empty() ? existing.native() : name) + rest;
    const auto length = static_cast<int>(name.size());
    ::LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_LOWERCASE, name.data(), length, name.data(),
                    length, nullptr, nullptr, 0);
    return whole.empty() ? path : fs::path{name};
}

} // namespace graft::host
