// Symbolic links and folders' times among the mods, and what a killed program leaves in TMPDIR.
#include "mods/plugin_folders.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

#include <cstdlib>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(links, Scratch)

BOOST_AUTO_TEST_CASE(a_ring_is_walked_once_and_a_dead_link_is_named) {
    write("mods/fun/a.so", "x");
    fs::create_directory_symlink(*this / "mods", *this / "mods/fun/ring");
    fs::create_symlink("gone.so", *this / "mods/b.so");
    const std::vector<PluginPtr> found = PluginFolders{{{*this / "mods"}}}.plugins();
    BOOST_TEST_REQUIRE(found.size() == 2U);
    BOOST_TEST(found[0]->path == *this / "mods/fun/a.so");
    BOOST_TEST(found[1]->problem == "it is a link to something that is not there");
}

// MinGW's library cannot set a folder's time.
BOOST_AUTO_TEST_CASE(a_folder_that_was_left_alone_for_long_is_still_watched) {
    const fs::path folder = write("mods/fun/notes.txt", "").parent_path();
    fs::last_write_time(folder, fs::last_write_time(folder) - std::chrono::hours{1});
    PluginFolders folders{{{*this / "mods"}}};
    write("mods/fun/a.so", "x");
    BOOST_TEST(!folders.poll({}));
    BOOST_TEST(folders.poll({}));
}

BOOST_AUTO_TEST_CASE(a_temporary_folder_is_removed_once_its_program_has_gone) {
    const std::string before = fs::temp_directory_path();
    setenv("TMPDIR", (*this / "").c_str(), 1);
    const Scratch inUse;
    const fs::path kept = inUse.write("file", "");
    const fs::path abandoned = write("graft-temporary-abc123/file", "");
    const fs::path anothers = write("graft-source/file", "");
    TemporaryFolder::removeAbandoned();
    setenv("TMPDIR", before.c_str(), 1);
    BOOST_TEST((fs::exists(kept) && fs::exists(anothers)));
    BOOST_TEST(!fs::exists(abandoned.parent_path()));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
