#include "error_of.hpp"
#include "os/durable_files.hpp"
#include "os/folders.hpp"
#include "os/library.hpp"
#include "support/scratch.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {
namespace {

BOOST_FIXTURE_TEST_SUITE(os_files, Scratch)

BOOST_AUTO_TEST_CASE(any_name_and_any_bytes_come_back_unchanged) {
    const std::string name = "it's my Ёж 木 🍏.toml";
    const std::string bytes{"a\r\nb\n\x1a\0c", 8};
    writeDurably(*this / "new folder" / name, "old");
    writeDurably(*this / "new folder" / name, bytes);
    const std::vector<fs::directory_entry> found{fs::directory_iterator{*this / "new folder"}, {}};
    BOOST_REQUIRE(found.size() == 1U);
    BOOST_TEST(found[0].path().filename().string() == name);
    BOOST_TEST((found[0].path().filename().u32string() == U"it's my Ёж 木 🍏.toml"));
    BOOST_TEST(readFile(found[0], mebibyte) == bytes);
}

BOOST_AUTO_TEST_CASE(each_failure_names_the_file_and_the_cause) {
    const fs::path large = write("folder/large", std::string(mebibyte + 1, 'x'));
    const fs::path folder = large.parent_path();
    const fs::path absent = folder / "no" / "such";
    const auto reading = [](const fs::path& path) {
        return errorThrownBy([&] { return readFile(path, mebibyte); });
    };
    BOOST_TEST(reading(large) == large.string() + ": is larger than the limit of 1 MiB");
    BOOST_TEST(reading(folder) == folder.string() + ": cannot be read: Is a directory");
    BOOST_TEST(reading(absent) == absent.string() + ": cannot be read: No such file or directory");
    const std::string unwritable =
        absent.string() + ": cannot be written: No such file or directory";
    BOOST_TEST(errorThrownBy([&] { writeFile(absent, ""); }) == unwritable);
    BOOST_TEST(errorThrownBy([&] { checkWritable(absent); }) == unwritable);
    BOOST_TEST(errorThrownBy([&] { checkWritable(folder); }).ends_with("it is a folder"));
    checkWritable(folder / "new");
    BOOST_TEST(std::distance(fs::directory_iterator{folder}, {}) == 1);
}

BOOST_AUTO_TEST_CASE(a_lock_has_one_holder_at_a_time) {
    const fs::path path = *this / "new/save.lock";
    std::optional<SystemHandle> first = lockFile(path);
    BOOST_TEST(first.has_value());
    BOOST_TEST(!lockFile(path).has_value());
    first.reset();
    BOOST_TEST(lockFile(path).has_value());
}

BOOST_AUTO_TEST_CASE(a_stamp_changes_when_its_file_is_replaced) {
    const fs::path path = write("folder/a", "one");
    const std::optional<FileStamp> before = stampOf(path);
    BOOST_TEST((before && before == stampOf(path)));
    write("folder/a", "two");
    BOOST_TEST((stampOf(path) && stampOf(path) != before));
    BOOST_TEST((!stampOf(path.parent_path()) && !stampOf(*this / "absent")));
}

BOOST_AUTO_TEST_CASE(copies_of_one_library_are_independent) {
    const LibraryCopy first{"con", "one"};
    LibraryCopy second{"con", "two"};
    second = {"con", "three"};
    BOOST_TEST(first.bytes() + second.bytes() == "onethree");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
