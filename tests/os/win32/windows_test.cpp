// What only Windows needs.
#include "../error_of.hpp"
#include "os/durable_files.hpp"
#include "os/library_header.hpp"
#include "os/pe_file.hpp"
#include "os/stop_request.hpp"
#include "os/win32/process/child.hpp"
#include "os/win32/process/probe.hpp"
#include "support/built.hpp"
#include "support/scratch.hpp"

#include <boost/nowide/convert.hpp>
#include <boost/test/unit_test.hpp>
#include <graft/abi.h>
#include <shellapi.h>

#include <random>
#include <thread>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(windows, Scratch)

BOOST_AUTO_TEST_CASE(reading_and_saving_wait_for_a_scanner_to_let_go) {
    const fs::path save = write("save.toml", "old");
    const auto scanForMoment = [&] {
        SystemHandle held =
            owned(::CreateFileW(save.c_str(), GENERIC_READ, 0, nullptr, OPEN_EXISTING, 0, nullptr));
        BOOST_REQUIRE(held.isOpen());
        return std::jthread{[file = std::move(held)] { ::Sleep(150); }};
    };
    std::jthread scanner = scanForMoment();
    writeDurably(save, "new");
    scanner.join();
    scanner = scanForMoment();
    BOOST_TEST(readFile(save, mebibyte) == "new");
}

BOOST_AUTO_TEST_CASE(a_library_copy_cannot_be_changed_and_goes_with_its_owner) {
    fs::path path;
    {
        const LibraryCopy copy{"demo", "bytes"};
        path = copy.handedPath(0);
        BOOST_TEST(!owned(::CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ, nullptr,
                                        OPEN_EXISTING, 0, nullptr))
                        .isOpen());
        BOOST_TEST(::DeleteFileW(path.c_str()) == 0);
    }
    BOOST_TEST(!fs::exists(path));
}

BOOST_AUTO_TEST_CASE(only_a_temporary_folder_whose_program_has_gone_is_swept) {
    const fs::path kept = write("file", "");
    const fs::path abandoned = fs::temp_directory_path() / "graft-temporary-0000test";
    fs::create_directories(abandoned / "inner");
    writeFile(abandoned / "inner/file", "");
    TemporaryFolder::removeAbandoned();
    BOOST_TEST((fs::exists(kept) && !fs::exists(abandoned)));
    BOOST_TEST(!fs::exists(fs::path{abandoned} += ".old"));
}

BOOST_AUTO_TEST_CASE(any_words_survive_a_command_line) {
    std::mt19937 random{1};
    constexpr std::array pieces{"\\", "\"", " ", "a", "木", "%", "^", "\t"};
    for (int round = 0; round < 500; ++round) {
        std::vector<std::string> words{"program", "", "", ""};
        for (int i = 0; i < 8; ++i) {
            words[1 + random() % 3] += pieces.at(random() % pieces.size());
        }
        int count = 0;
        wchar_t** parsed = ::CommandLineToArgvW(commandLineOf(words).c_str(), &count);
        std::vector<std::string> found;
        std::transform(parsed, parsed + count, std::back_inserter(found),
                       [](const wchar_t* word) { return boost::nowide::narrow(word); });
        ::LocalFree(static_cast<void*>(parsed));
        BOOST_REQUIRE(found == words);
    }
}

BOOST_AUTO_TEST_CASE(names_that_lead_elsewhere_are_known_by_their_spelling) {
    for (const char* name : {"D:", "a.png:stream", ".. ", "...", "NUL"}) {
        BOOST_TEST(leadsElsewhere(*this / "", name), name);
    }
    BOOST_TEST(!leadsElsewhere(*this / "", "hero 木.png"));
    for (const char* path : {R"(\\localhost\a\b)", "//localhost/a/b", R"(\\?\UNC\localhost\a)",
                             R"(\??\UNC\localhost\a)", R"(\\.\pipe\a)"}) {
        BOOST_TEST(isOnAnotherMachine(path, "C:/maps/a.tmx"), path);
    }
    for (const char* path : {"C:/art/b.png", "../b.png", "/art/b.png", "D:b.png"}) {
        BOOST_TEST(!isOnAnotherMachine(path, "C:/maps/a.tmx"), path);
    }
    BOOST_TEST(!isOnAnotherMachine("//LocalHost/a/b.png", R"(\\localhost\a\a.tmx)"));
    BOOST_TEST(errorThrownBy([] { return pathOf("a\xff.png"); }).ends_with("not UTF-8"));
}

BOOST_AUTO_TEST_CASE(the_probes_reach_their_targets_where_nothing_confines) {
    const ProbeTargets targets;
    BOOST_TEST(probeConfinement(targets.file(), targets.port()) ==
               "this system does not keep plugins from files or the network");
    BOOST_TEST(probeConfinement(*this / "absent", 0) != "");
}

BOOST_AUTO_TEST_CASE(the_confined_programs_need_none_of_the_desktops_libraries) {
    for (const char* name : {"lib/graft/graft-world", "lib/graft/graft-decoder"}) {
        std::string bytes = readFile(programIn(GRAFT_BUILD_DIR, name), 256 * mebibyte);
        bytes[bytes.find(std::string{"PE\0\0", 4}) + 23] |= 0x20; // marks it as a library
        const std::vector<std::string> libraries = PeFile{bytes}.imports();
        BOOST_TEST(!libraries.empty());
        for (const std::string& library : libraries) {
            BOOST_TEST((isPartOfSystem(library) || library == "WS2_32.dll"), library);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_library_is_read_or_refused_but_nothing_worse) {
    const std::string library = shippedPluginBytes("hud");
    BOOST_TEST(librarySection(library, GRAFT_MANIFEST_SECTION).starts_with("abi="));
    std::mt19937 random{1};
    std::string damaged = library;
    for (int round = 0; round < 300; ++round) {
        const std::string_view cut{library.data(), 2 + random() % (library.size() - 2)};
        BOOST_TEST(
            errorThrownBy([&] { return PeFile{cut}; }).starts_with("the file is incomplete"));
        const std::size_t place = random() % 1024;
        damaged[place] = static_cast<char>(random());
        errorThrownBy([&] { return PeFile{damaged}.imports(); });
        errorThrownBy([&] { return PeFile{damaged}.functionAt(0x1100); });
        damaged[place] = library[place];
    }
}

// It comes last, since the request cannot be taken back.
BOOST_AUTO_TEST_CASE(a_log_off_asks_the_game_to_stop_and_is_kept_waiting) {
    catchLogOff();
    HWND window = nullptr;
    for (int tries = 0; tries < 2000 && window == nullptr; ++tries, ::Sleep(10)) {
        DWORD owner = 0;
        window = ::FindWindowW(L"GraftLogOff", nullptr);
        ::GetWindowThreadProcessId(window, &owner);
        window = owner == ::GetCurrentProcessId() ? window : nullptr;
    }
    BOOST_REQUIRE(window != nullptr);
    BOOST_TEST(::SendMessageW(window, WM_QUERYENDSESSION, 0, 0) == TRUE);
    BOOST_TEST(!isAskedToStop());
    BOOST_TEST(::SendMessageTimeoutW(window, WM_ENDSESSION, TRUE, 0, 0, 500, nullptr) == 0);
    BOOST_TEST(isAskedToStop());
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
