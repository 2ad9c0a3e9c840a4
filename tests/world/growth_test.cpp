// What keeps the ABI able to grow: shorter structs are taken, and unknown values are not.
#include "world/rig.hpp"

#include <boost/test/unit_test.hpp>

#include <cstddef>

namespace graft::host {
namespace {

template <class Sized> Sized sizedStruct() {
    Sized made{};
    made.size = sizeof made;
    return made;
}

std::string faultIn(const char* callback, const std::function<void(Puppet&)>& code) {
    Rig rig;
    rig.start("1");
    Puppet::script = [&](Puppet& puppet, const std::string& event) {
        if (event == callback) {
            code(puppet);
        }
    };
    const std::string failure = failureOf([&] {
        rig.run();
        static_cast<void>(rig.frame());
    });
    Puppet::script = nullptr;
    return failure.substr(failure.find(": ") + 2);
}

} // namespace

BOOST_AUTO_TEST_SUITE(growth)

BOOST_FIXTURE_TEST_CASE(a_shorter_struct_is_neither_read_nor_written_past_its_size, Rig) {
    start("1");
    as(1, [] {
        graft_level info{};
        info.size = offsetof(graft_level, view);
        detail::host().level(&info);
        BOOST_TEST((info.bounds.w == 16 && info.view.w == 0));

        auto query = sizedStruct<graft_query>();
        query.riding = 0xbad;
        query.size = offsetof(graft_query, riding);
        BOOST_TEST(detail::host().find(&query, nullptr, 0) == 1U);
    });
}

BOOST_AUTO_TEST_CASE(an_unknown_flag_or_a_missing_size_is_the_callers_fault) {
    const auto withSpareBit = [](auto made) {
        made.flags = 1U << 20U;
        return made;
    };
    const auto draw = withSpareBit(sizedStruct<graft_draw>());
    const auto sprite = withSpareBit(sizedStruct<graft_sprite>());
    const auto sound = withSpareBit(sizedStruct<graft_sound>());
    auto move = withSpareBit(sizedStruct<graft_move>());
    graft_body body{};
    const graft_draw sizeless{};

    const std::string unknown = "it set a flag that the ABI does not have";
    BOOST_TEST(faultIn("render", [&](Puppet&) { detail::host().draw(&draw); }) == unknown);
    BOOST_TEST(faultIn("render", [&](Puppet&) { detail::host().draw_sprite(&sprite); }) == unknown);
    BOOST_TEST(faultIn("update", [&](Puppet&) { detail::host().play_sound(&sound); }) == unknown);
    BOOST_TEST(faultIn("update", [&](Puppet&) { detail::host().move(&body, &move); }) == unknown);
    BOOST_TEST(faultIn("update", [](Puppet&) { game().setFlag("a", 1, Scope{3}); }) ==
               "it set a flag in a scope that the ABI does not have");
    BOOST_TEST(faultIn("render", [&](Puppet&) { detail::host().draw(&sizeless); }) ==
               "it gave the host a struct whose size is not set");
}

BOOST_FIXTURE_TEST_CASE(an_unknown_role_trait_or_reserved_value_refuses_the_plugin, Rig) {
    const auto refusalOf = [&](auto add, const auto& declared) {
        return load("mod", [&](Plugin&) { (detail::host().*add)(&declared); });
    };
    graft_field field = detail::makeField<int>(GRAFT_ROLE_SAVED + 1, "f", 0, nullptr);
    BOOST_TEST(refusalOf(&graft_host::add_field, field) ==
               "field 'f' sets what the ABI does not have");
    field.role = GRAFT_ROLE_STATE;
    field.reserved = 1;
    BOOST_TEST(refusalOf(&graft_host::add_field, field) ==
               "field 'f' sets what the ABI does not have");

    auto animation = sizedStruct<graft_animation>();
    animation.name = "a";
    animation.flags = 2;
    BOOST_TEST(refusalOf(&graft_host::add_animation, animation) ==
               "animation 'a' sets what the ABI does not have");

    graft_type type = detail::Callbacks<Ball>::table();
    type.name = "t";
    type.traits = 1U << 20U;
    BOOST_TEST(refusalOf(&graft_host::add_type, type) ==
               "type 'mod.t': it has a trait that the ABI does not have");
}

BOOST_AUTO_TEST_SUITE_END()

} // namespace graft::host
