// The index, keys, addresses and lists of mods.
#include "catalog/errors.hpp"
#include "catalog/index_file.hpp"
#include "catalog/mod_list.hpp"
#include "support/scratch.hpp"

namespace graft::host {
namespace {

struct SignedIndex {
    SignedIndex() { release.manifest.name = "speedy"; }

    [[nodiscard]] CatalogIndex reread() const {
        return readIndex(writeIndex({7, {release}}, key), key.publicKey(), "index");
    }

    SecretKey key = SecretKey::generate();
    Release release{.file = "a.zip", .size = 3, .sha256 = sha256Of("abc")};
};

BOOST_FIXTURE_TEST_SUITE(catalog_formats, SignedIndex)

BOOST_AUTO_TEST_CASE(hashes_and_signatures_are_the_standard_ones) {
    BOOST_TEST(release.sha256 ==
               "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    // The first test of RFC 8032, in a file as Notepad saves one.
    const Scratch scratch;
    const SecretKey known = SecretKey::read(scratch.write(
        "key", "\xef\xbb\xbfgraft-secret-key:"
               "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60 \r\n\r\n"));
    BOOST_TEST(known.publicKey() ==
               "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a");
    BOOST_TEST(known.sign("").starts_with("e5564300c360ac729086e2cc806e828a84877f1eb8e5d974"));
    BOOST_TEST(
        refusesWith("that is a secret key", [&] { return parsePublicKey(known.fileText()); }));
}

BOOST_AUTO_TEST_CASE(an_index_with_any_byte_changed_added_or_missing_is_refused) {
    BOOST_TEST(reread().serial == 7U);
    const std::string bytes = writeIndex({7, {release}}, key);
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::string changed = bytes;
        changed[i] ^= 1;
        for (const std::string& other : {changed, bytes.substr(0, i), bytes + bytes[i]}) {
            BOOST_TEST(
                refusesWith("signature", [&] { return readIndex(other, key.publicKey(), "x"); }));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_signed_index_still_cannot_name_a_path_or_steer_the_terminal) {
    release.manifest.title = "a\x1b]0;b\a\nc";
    release.manifest.homepage = "javascript:alert(1)";
    release.manifest.dependencies = {{"x\x1b", "1.2"}};
    const Manifest read = reread().releases.at(0).manifest;
    BOOST_TEST(read.title == "a?]0;b? c");
    BOOST_TEST(read.homepage == "");
    BOOST_TEST(dependencyTexts(read, false).at(0) == "x?>=1.2");
    for (std::string* text : {&release.manifest.name, &release.manifest.version, &release.file,
                              &release.sha256, &release.icon, &release.picture}) {
        for (const char* path : {"../up", "a\\b", "/top", ".."}) {
            const std::string good = std::exchange(*text, path);
            BOOST_TEST(refusesWith("index: release 1: ", [&] { return reread(); }));
            *text = good;
        }
    }
    release.size = std::uint64_t{1} << 40U;
    BOOST_TEST(refusesWith("the limit of 256 MiB", [&] { return reread(); }));
}

BOOST_AUTO_TEST_CASE(an_address_is_taken_as_people_paste_it) {
    for (const char* text :
         {"https://a.org/m", " HTTPS://a.org/m/\r\n", "https://a.org/m/index.html"}) {
        BOOST_TEST(parseCatalogAddress(text) == "https://a.org/m/");
    }
    for (const char* text :
         {"", "a.org", "file:///etc", "http:///a", "http://a.org/?x", "http://me:pw@a.org"}) {
        BOOST_TEST(refusesWith("catalogue's address", [&] { return parseCatalogAddress(text); }));
    }
}

BOOST_AUTO_TEST_CASE(a_list_of_mods_is_read_back_and_its_mistakes_have_places) {
    const CatalogId source{"https://a.org/", key.publicKey()};
    const std::vector<ModRequest> list = readModList(
        writeModList({{}, {{release, source}}}) + "\r\n\tb  1.2 # mine\r\nc 3 examples", "x");
    BOOST_TEST_REQUIRE(list.size() == 3U);
    BOOST_TEST(
        (list[0].name == "speedy" && list[0].version == "0.0.0" && list[0].source == source));
    BOOST_TEST((list[1].version == "1.2" && !list[1].source));
    BOOST_TEST((list[2].source == CatalogId::examples()));
    for (const auto& mistake :
         {std::pair{"a 1\nb", "x:2:2: a version"},
          {"../a 1", "x:1:1: '../a' is not a mod's name"},
          {"a 1 http://a.org 12", "x:1:18: that is not a catalogue's public key"},
          {"a 1\na 2", "x:2:1: 'a' is listed twice"}}) {
        BOOST_TEST(refusesWith(mistake.second, [&] { return readModList(mistake.first, "x"); }));
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft::host
