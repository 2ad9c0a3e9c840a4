// A world's process that another program ends.
#include "os/win32/api.hpp"
#include "session/yard.hpp"
#include "support/eventually.hpp"
#include "support/game.hpp"
#include "support/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <tlhelp32.h>

#include <future>

namespace graft::host {
namespace {

// 0 if it has none of that name.
DWORD childOf(DWORD process, std::wstring_view name) {
    HANDLE all = ::CreateToolhelp32Snapshot(TH32CS_SNAPPROCESS, 0);
    PROCESSENTRY32W entry{};
    entry.dwSize = sizeof entry;
    DWORD found = 0;
    for (BOOL more = ::Process32FirstW(all, &entry); more != 0;
         more = ::Process32NextW(all, &entry)) {
        if (entry.th32ParentProcessID == process && entry.szExeFile == name) {
            found = entry.th32ProcessID;
        }
    }
    ::CloseHandle(all);
    return found;
}

bool terminateProcess(DWORD process) {
    HANDLE opened = ::OpenProcess(PROCESS_TERMINATE | SYNCHRONIZE, FALSE, process);
    const bool hasEnded = ::TerminateProcess(opened, 1) != 0 &&
                          ::WaitForSingleObject(opened, INFINITE) == WAIT_OBJECT_0;
    ::CloseHandle(opened);
    return hasEnded;
}

} // namespace

BOOST_AUTO_TEST_SUITE(world_process)

BOOST_FIXTURE_TEST_CASE(a_world_that_is_killed_from_outside_costs_nothing, Rig) {
    start(yard);
    run(100, stroll);
    const std::uint64_t untroubled = hash();
    start(yard);
    run(47, stroll);
    BOOST_TEST_REQUIRE(terminateProcess(childOf(::GetCurrentProcessId(), L"graft-world.exe")));
    run(53, stroll);
    BOOST_TEST(hash() == untroubled);
    BOOST_TEST(told.incidents.empty());
}

BOOST_FIXTURE_TEST_CASE(no_world_outlives_its_shell, GameFixture) {
    // A world that hangs does not see its channel close.
    scratch.write("mods/saboteur.dll", modBytes("saboteur", "endless loop in registration"));
    [[maybe_unused]] const auto running = std::async(std::launch::async, [&] {
        return graft({"plugins", "--plugins", "mods"});
    });
    DWORD shell = 0;
    BOOST_TEST_REQUIRE(eventually([&] {
        shell = childOf(::GetCurrentProcessId(), L"graft.exe");
        return shell != 0 && childOf(shell, L"graft-world.exe") != 0;
    }));
    BOOST_TEST_REQUIRE(terminateProcess(shell));
    BOOST_TEST(eventually([&] { return childOf(shell, L"graft-world.exe") == 0; }));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
