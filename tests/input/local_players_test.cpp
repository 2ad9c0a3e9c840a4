#include "base/error.hpp"
#include "input/input_text.hpp"
#include "input/local_players.hpp"
#include "input/script.hpp"

#include <boost/test/unit_test.hpp>

namespace graft::host {

struct Couch {
    /// Gives the player who has joined, from 1, or else 0.
    int press(const char* key, int device = WindowEvent::keyboard) {
        const auto player = players.handle({WindowEvent::Kind::keyPressed, key, device}, true);
        return player ? *player + 1 : 0;
    }
    std::string taken() { return inputText(players.take()); }

    LocalPlayers players;
};

BOOST_FIXTURE_TEST_SUITE(local_players, Couch)

BOOST_AUTO_TEST_CASE(alone_a_player_has_every_device) {
    BOOST_TEST(press("Right") + press("J") == 0);
    BOOST_TEST(press("PadA", 0) == 0);
    BOOST_TEST(press("PadRightShoulder", 0) == 0);
    BOOST_TEST(taken() == "+confirm +jump +right");
    BOOST_TEST(players.present().size() == 1);
}

BOOST_AUTO_TEST_CASE(a_second_set_of_keys_joins_with_its_jump) {
    players.controlsOf(1).bind({{"dash", "X PadX"}});
    BOOST_TEST(press("N") == 2);
    BOOST_TEST(press("L") + press("M") + press("Left") == 0);
    BOOST_TEST(taken() == "+left +2:cancel +2:dash +2:right");
    BOOST_TEST(press("N") == 0);
}

BOOST_AUTO_TEST_CASE(each_other_pad_joins_with_one_button_and_is_given_back_on_leaving) {
    press("Right");
    BOOST_TEST(press("PadRightShoulder", 5) == 2);
    BOOST_TEST(press("PadRightShoulder", 3) == 3);
    press("PadBack", 3);
    BOOST_TEST(taken() == "+right +3:restart");
    players.leave(1);
    press("PadBack", 5);
    BOOST_TEST(taken() == "+restart right 3:restart");
}

BOOST_AUTO_TEST_CASE(players_who_are_there_from_the_start_take_the_first_device_that_is_free) {
    players = LocalPlayers{PlayerSet::firstOf(3)};
    BOOST_TEST(press("J") == 0);
    BOOST_TEST(press("PadBack", 0) == 0);
    BOOST_TEST(taken() == "+2:left +3:restart");
}

BOOST_AUTO_TEST_CASE(a_script_names_each_actions_player) {
    const Script script = Script::parse("0 2:right 1:jump right\n2 2:right 4:jump", "a.txt");
    BOOST_TEST(inputText(script.at(0)) == "+jump +right +2:right");
    BOOST_TEST(inputText(script.at(2)) == "+4:jump 2:right");
    BOOST_TEST(scriptLines({script.at(0), script.at(1), script.at(2)}) ==
               "0 jump right 2:right\n2 4:jump 2:right\n3\n");
    for (const char* wrong :
         {"0 5:right", "0 0:right", "0 :right", "0 2:", "0 2:2:up", "0 p2:up"}) {
        BOOST_CHECK_THROW(static_cast<void>(Script::parse(wrong, "a.txt")), Error);
    }
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
