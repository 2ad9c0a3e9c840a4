#include "base/error.hpp"
#include "input/input_text.hpp"
#include "net/input_log.hpp"
#include "net/invitation.hpp"
#include "net/mutation.hpp"
#include "net/seat_table.hpp"
#include "saves/earnings.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host { // NOLINT(modernize-concat-nested-namespaces): the suite is one

BOOST_AUTO_TEST_SUITE(net_messages)

BOOST_AUTO_TEST_CASE(an_invitation_is_read_as_people_paste_it) {
    const Invitation made{"[::1]:47800", makeSecret()};
    for (const std::string& pasted :
         {made.text(), "\xef\xbb\xbf" + made.text() + "\r\n", "come: <" + made.text() + ">.",
          "Graft" + made.text().substr(5) + '/'}) {
        BOOST_TEST(parseInvitation(pasted).text() == made.text());
    }
    for (const std::string& wrong :
         {std::string{}, std::string{"graft://"}, made.text().substr(0, 40), made.text() + '0'}) {
        BOOST_CHECK_THROW(static_cast<void>(parseInvitation(wrong)), Error);
    }
    for (const char* wrong : {"", "host", "host:", ":80", "host:70000", "::1:80", "a b:1"}) {
        BOOST_CHECK_THROW(static_cast<void>(splitAddress(wrong)), Error);
    }
}

BOOST_AUTO_TEST_CASE(keys_are_short_and_find_their_tick) {
    const messages::Keys keys{3, 131'074, {1, 8, 700}};
    const std::string bytes = encodeMessage(HostMessage{keys});
    BOOST_TEST(bytes.size() == 7U);
    const auto read = std::get<messages::Keys>(decodeHostMessage(bytes, 131'060));
    BOOST_TEST((read.player == 3 && read.tick == keys.tick && read.actions == keys.actions));
}

BOOST_AUTO_TEST_CASE(the_log_guesses_that_keys_stay_held_and_seats_players_once) {
    InputLog log{{"right", "jump"}};
    log.add(messages::Keys{1, 2, {1, 3}});
    log.add(messages::Seating{2, {0b11}});
    BOOST_TEST(inputText(log.at(1)) == "");
    BOOST_TEST(inputText(log.at(2)) == "+2:joinGame +2:jump +2:right");
    log.forgetBefore(5);
    BOOST_TEST(inputText(log.at(5)) == "2:jump 2:right");
    BOOST_TEST(!log.changeFor(1, 5, {{"jump"}, {"right"}}, 0));
    log.add(messages::Keys{1, 9, {1}});
    log.add(messages::Seating{7, {0b01}, {0b10}});
    log.add(messages::Seating{8, {0b11}});
    BOOST_TEST(inputText(log.at(7)) == "+2:leaveGame");
    BOOST_TEST(inputText(log.at(9)) == "");
}

BOOST_AUTO_TEST_CASE(damaged_messages_are_refused_or_give_sound_inputs) {
    const messages::LogContents contents{{{4, {0b111}}}, {{2, 5, {0, 3}}}};
    const std::vector<std::string> samples{
        encodeMessage(HostMessage{messages::Keys{1, 5, {1, 2}}}),
        encodeMessage(HostMessage{messages::Seating{5, {0b11}}}),
        encodeMessage(HostMessage{messages::SharedWorld{.log = contents}}),
        encodeMessage(GuestMessage{messages::PluginFailed{"mod", "why"}})};
    std::mt19937 dice{5};
    int refused = 0;
    for (std::size_t round = 0; round < 8000; ++round) {
        const std::string bytes = mutated(samples[round % samples.size()], dice);
        InputLog log{{"right", "jump"}};
        try {
            const HostMessage message = decodeHostMessage(bytes, 5);
            if (const auto* world = std::get_if<messages::SharedWorld>(&message)) {
                log.add(world->log.value_or(contents));
            } else if (const auto* keys = std::get_if<messages::Keys>(&message)) {
                log.add(*keys);
            }
            static_cast<void>(decodeGuestMessage(bytes, 5));
        } catch (const wire::Malformed&) {
            ++refused;
        }
        for (const Action& action : log.at(5)) {
            BOOST_TEST_REQUIRE(action.player < PlayerSet::most);
        }
    }
    BOOST_TEST((refused > 0 && refused < 8000));
}

BOOST_AUTO_TEST_CASE(seats_go_in_order_but_one_who_comes_back_gets_their_own) {
    SeatTable seats;
    seats.assign(SeatTable::host, {}, 0);
    seats.assign(1, {}, 11);
    seats.assign(2, {}, 22);
    BOOST_TEST(seats.assign(1, {0}, 0).bits == 0b0010);
    seats.assign(2, {0}, 0);
    seats.assign(3, {}, 22);
    BOOST_TEST(seats.seatsOf(3).bits == 0b0100);
    seats.assign(4, PlayerSet::firstOf(3), 44);
    BOOST_TEST(seats.seatsOf(4).bits == 0b1010);
}

BOOST_AUTO_TEST_CASE(a_guest_keeps_what_was_earned_and_neither_loses_nor_inherits_anything) {
    const Progress own{{{"found", 1}, {"purse", 5}, {"rich", 90}, {"spent", 3}}, {{"a/own", {1}}}};
    const Progress before{{{"hosts", 1}, {"purse", 100}, {"spent", 9}}, {{"a/old", {1}}}};
    const Progress after{
        {{"found", 1}, {"gem", 1}, {"hosts", 1}, {"purse", 110}, {"rich", 10}, {"spent", 0}},
        {{"a/new", {2}}, {"a/old", {1}}, {"a/own", {7}}}};
    const Progress wanted{{{"found", 1}, {"gem", 1}, {"purse", 15}, {"rich", 90}, {"spent", 3}},
                          {{"a/new", {2}}, {"a/own", {1}}}};
    BOOST_TEST((withEarnings(own, before, after) == wanted));
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
