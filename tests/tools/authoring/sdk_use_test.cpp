// The code in the docs, other compilers, and what the SDK says when it is misused.
#include "tools/authoring/workshop.hpp"

#include <set>

namespace graft::host {
namespace {

struct Misuse {
    const char* declaration; ///< of the class `T`
    const char* message;
};

constexpr std::array misuses{
    Misuse{"struct T {};", "must derive publicly from graft::Gameobject"},
    Misuse{"struct T : Gameobject { T(int); };", "needs a public default constructor"},
    Misuse{"struct T : Gameobject { void describe(Type<T>&); };", "describe must be: static"},
    Misuse{"class T : public Gameobject { static void describe(Type<T>&); };", "and public"},
    Misuse{"class T : public Gameobject, Gravity {};", "derive publicly from each ability"},
    Misuse{"struct T : Gameobject { void render(Canvas&); };", "render must be:"},
    Misuse{"struct T : Gameobject { void update(double); };", "update must be:"},
    Misuse{"struct T : Gameobject { void onEnter(Handle) const; };",
           "onEnter must be: void onEnter(graft::Handle other) override"},
    Misuse{"struct T : Tile, Gravity { void renderCell(Canvas&, Cell) const; };",
           "a tile that changes is a Gameobject"},
    Misuse{R"(struct M { static constexpr Name name = "m"; ~M() {} };
              struct T : Gameobject { void f(M&);
                  static void describe(Type<T>& t) { t.on<&T::f>(); } };)",
           "a message must be plain data"},
    Misuse{R"(struct T : Gameobject { int* p;
                  static void describe(Type<T>& t) { t.state("p", &T::p); } };)",
           "a field must be a number"},
    Misuse{R"(struct T : Gameobject { const int n = 1;
                  static void describe(Type<T>& t) { t.property("n", &T::n); } };)",
           "a field cannot be const"},
    Misuse{R"(struct T : Gameobject { void f(int);
                  static void describe(Type<T>& t) { t.on<&T::f>(); } };)",
           "a handler is a member such as"},
    Misuse{"struct M {}; struct T : Gameobject { void onSpawn() override { handle.send(M{}); } };",
           "a message needs: static constexpr graft::Name name"},
    Misuse{R"(struct M { static constexpr Name name = "m"; ~M() {} };
              struct T : Gameobject { void onSpawn() override { handle.send(M{}); } };)",
           "a message must be plain data"}};

} // namespace

BOOST_FIXTURE_TEST_SUITE(sdk_use, Workshop)

BOOST_AUTO_TEST_CASE(the_tutorial_builds_at_each_stage_and_passes_its_tests) {
    run("\"$GRAFT\" new swamp; cmake -S swamp -B swamp/build -G Ninja");
    std::set<std::string> written;
    for (const Listing& listing : listingsOf("docs/tutorial.md")) {
        if (!written.insert(listing.file).second) {
            BOOST_TEST(contains(run("cd swamp; \"$GRAFT\" dev --headless --ticks 9 --dump -"),
                                "\"type\": \"swamp.slime\""));
        }
        const fs::path file = "swamp/" + listing.file;
        scratch.write(file, (listing.isAppended ? read(file) : "") + listing.text);
    }
    const std::string report =
        run("cd swamp; cmake --build build; ctest --test-dir build --output-on-failure");
    BOOST_TEST(contains(report, "0 tests failed out of 4"));
    BOOST_TEST(!contains(report, "warning"), report);
    BOOST_TEST(contains(run("cd swamp; \"$GRAFT\" pack --for linux; \"$GRAFT\" check swamp.zip"),
                        "swamp.slime"));
}

BOOST_AUTO_TEST_CASE(the_docs_list_every_shipped_type) {
    const std::string page = readFile(fs::path{GRAFT_SOURCE_DIR} / "docs/levels.md", mebibyte);
    const nlohmann::json plugins = graft({"plugins", "--json"}).dump().at("plugins");
    BOOST_TEST(!plugins.empty());
    for (const nlohmann::json& plugin : plugins) {
        for (const nlohmann::json& type : plugin.at("types")) {
            const std::string name = type.at("name");
            BOOST_TEST(contains(page, '`' + name + '`'), "docs/levels.md lacks " << name);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_plugin_in_c_runs) {
    for (const Listing& listing : listingsOf("docs/abi.md")) {
        scratch.write(listing.file, listing.text);
    }
    run("CFLAGS='-std=c11 -Wall -Wextra -Wpedantic -Werror' "
        "cmake -S . -B build -G Ninja -DCMAKE_PREFIX_PATH=\"$SDK\"; cmake --build build");
    const Outcome outcome = play("map = 'd'\n[legend]\nd = { type = 'plain.drifter', speed = 60 }",
                                 30, {}, {"--plugins", "build"});
    BOOST_TEST(outcome.status == 0, outcome.errors);
    const nlohmann::json drifter = outcome.one("plain.drifter");
    BOOST_TEST(drifter["fields"]["ticks"] == 30);
    BOOST_TEST(drifter["x"].get<double>() == 30.0, boost::test_tools::tolerance(1e-4));
}

BOOST_AUTO_TEST_CASE(a_plugin_built_with_clang_and_libcxx_throws_and_catches) {
    scratch.write("CMakeLists.txt", R"(
        cmake_minimum_required(VERSION 3.25)
        project(other CXX)
        find_package(Graft 1 REQUIRED)
        graft_add_plugin(other SOURCES other.cpp)
    )");
    scratch.write("other.cpp", R"(
        #include <graft/graft.hpp>
        #include <stdexcept>
        #include <string>
        static_assert(_LIBCPP_VERSION > 0);

        struct Thrower : graft::Gameobject {
            static void describe(graft::Type<Thrower>& type) {
                type.state("caught", &Thrower::caught);
            }
            void update(float) override {
                try {
                    caught = std::stoi("not a number");
                } catch (const std::invalid_argument&) {
                    ++caught;
                }
                if (caught > 10) {
                    throw std::runtime_error{"this one escapes"};
                }
            }
            int caught = 0;
        };
        GRAFT_PLUGIN(plugin) { plugin.add<Thrower>("thrower"); }
    )");
    run("CXX=clang++ CXXFLAGS=-stdlib=libc++ cmake -S . -B build -G Ninja "
        "-DCMAKE_PREFIX_PATH=\"$SDK\" -DGRAFT_STATIC_RUNTIME=ON; cmake --build build");
    BOOST_TEST(run("nm -D --defined-only -j build/other.so") == "graft_plugin_entry\n");
    BOOST_TEST(!contains(run("readelf -d build/other.so"), "c++"));

    const char* level = "map = 't'\n[legend]\nt = 'other.thrower'";
    BOOST_TEST(
        play(level, 10, {}, {"--plugins", "build"}).one("other.thrower")["fields"]["caught"] == 10);
    const Outcome escaped = play(level, 20, {}, {"--plugins", "build"});
    BOOST_TEST(escaped.status == 3);
    BOOST_TEST(escaped.plugin("other")["status"] == "quarantined");
}

// Clang takes the branches that MSVC would, among the macros of <windows.h>.
BOOST_AUTO_TEST_CASE(the_headers_use_nothing_that_msvc_lacks) {
    std::string source;
    for (const char* header : {"cstddef", "cstdint", "cstdio", "cstdlib", "initializer_list",
                               "math.h", "new", "string.h", "type_traits"}) {
        source.append("#include <").append(header).append(">\n");
    }
    scratch.write("msvc.cpp", source + R"(
        #undef __GNUC__
        #undef __clang__
        #undef INFINITY
        #define INFINITY 3e38F
        #define _MSC_VER 1930
        #define _WIN32
        #define __declspec(what)
        #pragma GCC poison near far min max small interface hyper pascal IN OUT ERROR long
        int startOfSdk;
        #include "veteran.cpp"
    )");
    const std::string root = shellQuoted(GRAFT_SOURCE_DIR);
    run("clang++ -std=c++20 -E -I " + root + "/sdk/include -I " + root +
        "/tests/abi msvc.cpp -o msvc.ii; clang++ -std=c++20 -fsyntax-only msvc.ii");
    BOOST_TEST(run("sed '1,/startOfSdk/d; /^# /d; s/__builtin_offsetof//g' msvc.ii |"
                   "{ grep -E '__[a-zA-Z]|gnu::|pragma GCC|no_unique_address' || :; }") == "");
}

BOOST_AUTO_TEST_CASE(misuse_fails_first_with_its_own_message) {
    for (const Misuse& misuse : misuses) {
        scratch.write("misuse.cpp", "#include <graft/graft.hpp>\nusing namespace graft;\n" +
                                        std::string{misuse.declaration} +
                                        "\nGRAFT_PLUGIN(plugin) { plugin.add<T>(\"t\"); }\n");
        const std::string errors =
            execute({"LC_ALL=C", GRAFT_CXX, "-std=c++20", "-fsyntax-only", "-I",
                     std::string{GRAFT_SOURCE_DIR} + "/sdk/include", "misuse.cpp"})
                .errors;
        const std::size_t first = errors.find("error: ");
        BOOST_TEST_REQUIRE(first != std::string::npos, misuse.declaration << " compiles");
        BOOST_TEST(contains(errors.substr(first, errors.find('\n', first) - first), misuse.message),
                   errors);
        BOOST_TEST(split(errors, '\n').size() <= 25U, errors);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
