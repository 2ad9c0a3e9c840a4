// The parts of the SDK that need no world.
#include "world/names.hpp"

#include <graft/list.hpp>
#include <graft/math.hpp>
#include <graft/vocabulary.hpp>

#include <boost/test/unit_test.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace graft {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

// Within one step of a float.
bool isNear(float ours, double exact, double least = 1e-44) {
    return std::abs(static_cast<double>(ours) - exact) <= std::abs(exact) * 0x1p-23 + least;
}

// A host that keeps names and notes complaints.
struct SmallHost {
    static inline host::NameTable names;
    static inline std::string complaint;

    SmallHost() {
        table.intern = [](const char* text, std::uint32_t length) {
            return names.intern({text, length});
        };
        table.fail = [](const char* cause) { complaint = cause; };
        complaint.clear();
        detail::hostTable = &table;
    }
    ~SmallHost() { detail::hostTable = nullptr; }

    graft_host table{};
};

BOOST_AUTO_TEST_SUITE(sdk)

BOOST_AUTO_TEST_CASE(a_body_is_in_range_only_if_each_of_its_numbers_is) {
    constexpr float limit = GRAFT_COORDINATE_LIMIT;
    const auto leastNan = std::bit_cast<float>(0x7f800001U);
    for (const float value : {0.F, limit, std::nextafter(limit, 2 * limit), infinity, leastNan}) {
        for (std::size_t place = 0; place < 12; ++place) {
            std::array<float, 6> numbers{3, -4, 5, 6, -7, 8};
            numbers.at(place / 2) = place % 2 == 0 ? value : -value;
            const auto [x, y, w, h, vx, vy] = numbers;
            BOOST_TEST(isInRange(graft_rect{x, y, w, h}, graft_vec2{vx, vy}) == (value <= limit),
                       value << " as number " << place / 2);
        }
    }
}

BOOST_AUTO_TEST_CASE(sin_and_cos_agree_with_libm) {
    for (int i = -2000; i <= 2000; ++i) {
        for (const float scale : {1e-6F, 0.0037F, pi / 2, 321.7F}) {
            const float x = static_cast<float>(i) * scale;
            BOOST_TEST_INFO_SCOPE(x);
            BOOST_REQUIRE(isNear(sin(x), std::sin(static_cast<double>(x)), 1e-9));
            BOOST_REQUIRE(isNear(cos(x), std::cos(static_cast<double>(x)), 1e-9));
        }
    }
    BOOST_TEST(sin(0) == 0.F);
    BOOST_TEST(cos(0) == 1.F);
    BOOST_TEST(std::isnan(sin(infinity)));
}

BOOST_AUTO_TEST_CASE(sin_and_cos_of_a_huge_angle_stay_within_one) {
    for (int exponent = 20; exponent < 128; ++exponent) {
        const float x = std::ldexp(1.2345F, exponent);
        BOOST_TEST((abs(sin(x)) <= 1 && abs(cos(-x)) <= 1), x);
    }
}

BOOST_AUTO_TEST_CASE(atan2_agrees_with_libm) {
    const std::vector<float> values{-1e30F, -250, -1, -0.3F, 0, 1e-20F, 0.3F, 0.99F, 1, 7, 1e30F};
    for (const float y : values) {
        for (const float x : values) {
            const double exact = std::atan2(static_cast<double>(y), static_cast<double>(x));
            BOOST_TEST(isNear(atan2(y, x), exact), y << ", " << x);
        }
    }
}

BOOST_AUTO_TEST_CASE(pow_agrees_with_libm) {
    for (const float base : {0.F, 1e-40F, 0.01F, 0.5F, 0.7F, 0.9999999F, 1.F, 1.0000001F, 2.F, 10.F,
                             3e38F, infinity, -1.F, -2.5F}) {
        for (const float exponent : {-1e20F, -30.F, -1.F, 0.F, 1.F / 60, 0.5F, 2.F, 3.F, 1e8F}) {
            const float ours = pow(base, exponent);
            const double exact = std::pow(static_cast<double>(base), static_cast<double>(exponent));
            BOOST_TEST_INFO_SCOPE(base << " ^ " << exponent << " = " << ours);
            if (std::isnan(exact)) {
                BOOST_TEST(std::isnan(ours));
            } else if (std::abs(exact) > 3.5e38) {
                BOOST_TEST(ours == (exact > 0 ? infinity : -infinity));
            } else {
                BOOST_TEST(isNear(ours, exact));
            }
        }
    }
    BOOST_TEST(pow(2, 10) == 1024.F);
}

BOOST_AUTO_TEST_CASE(the_arithmetic_gives_the_bits_that_it_gave_in_1_0_on_linux) {
    std::uint64_t hash = 0;
    for (std::uint64_t i = 0; i < 20'000; ++i) {
        const std::uint64_t bits = scramble(i, 1);
        // Half are of any finite size, and half of the sizes that a game has.
        const auto number = [&](std::uint64_t part) {
            return i % 2 == 0 ? std::bit_cast<float>(static_cast<std::uint32_t>(part) & ~0x800000U)
                              : static_cast<float>(static_cast<std::int32_t>(part)) / 1e8F;
        };
        const float a = number(bits);
        const float b = number(bits >> 32U);
        for (const float result :
             {sin(a), cos(a), atan2(a, b), pow(a, b), sqrt(abs(a)), floor(a)}) {
            hash = scramble(hash, std::bit_cast<std::uint32_t>(result));
        }
    }
    BOOST_TEST(hash == 0x7769958b88bd3118U);
}

BOOST_AUTO_TEST_CASE(a_payload_ends_with_its_last_member_whatever_the_compiler) {
    struct Mixed {
        List<int, 3> list{};
        Name name{};
        std::int16_t count = 0;
        bool isSet = false;
    };
    const auto check = []<class Message>(const Message&, std::size_t size) {
        BOOST_TEST(detail::payloadSize<Message>() == size);
        BOOST_TEST(detail::endOfMembers<Message>() == size);
    };
    check(LevelStarted{}, 0);
    check(Stomp{}, 9);
    check(Hurt{}, 12);
    check(Intent{}, 15);
    check(Impulse{}, 17);
    check(FlagChanged{}, 24);
    check(Mixed{}, 43);
}

BOOST_AUTO_TEST_CASE(approach_stops_at_its_target) {
    BOOST_TEST(approach(0, 110, 15) == 15.F);
    BOOST_TEST(approach(100, 110, 15) == 110.F);
    BOOST_TEST(approach(0, -110, 15) == -15.F);
    BOOST_TEST(approach(-100, -110, 15) == -110.F);
    BOOST_TEST(approach(5, 5, 15) == 5.F);
}

BOOST_FIXTURE_TEST_CASE(a_list_is_bounded_and_keeps_its_order, SmallHost) {
    List<int, 3> list{1, 2};
    BOOST_TEST(list.add(3));
    BOOST_TEST(!list.add(4));
    list.removeAt(0);
    BOOST_TEST(std::vector(list.begin(), list.end()) == (std::vector{2, 3}));
    BOOST_TEST(complaint == "");
    list.removeAt(2);
    BOOST_TEST(complaint == "an index is past the end of a graft::List");
    BOOST_TEST(list.size() == 2U);
    const List<int, 1> overfull{1, 2};
    BOOST_TEST(complaint == "a graft::List was given more items than its capacity");
    BOOST_TEST(overfull.size() == 1U);
}

BOOST_FIXTURE_TEST_CASE(a_name_is_its_text_however_it_was_made, SmallHost) {
    constexpr Name literal = "foobar";
    BOOST_TEST(literal.id == 0x85944171f73967e8U); // FNV-1a's own test vector
    std::string text = "foobar";
    const Name fromString = text;
    const Name fromPointer = text.c_str();
    text = "change";
    BOOST_TEST((fromString == literal && fromPointer == literal && Name{text} != literal));
    BOOST_TEST(fromString.text == "foobar");
    BOOST_TEST(fromPointer.text == "foobar");
    BOOST_TEST((Name{""}.empty() && Name{std::string{}} == Name{}));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace
} // namespace graft
