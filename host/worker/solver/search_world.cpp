#include "worker/solver/search_world.hpp"

#include "world/tick.hpp"

#include <graft/vocabulary.hpp>

namespace graft::host::searching {

SearchWorld::SearchWorld(World& played, const SearchOrder& order)
    : current(played), wanted(order.required), deathsFlag(graft_name{flags::deaths}.id) {
    for (std::size_t i = 0; i < order.actions.size(); ++i) {
        actions.emplace_back(order.actions[i], Buttons{1} << i);
    }
    std::sort(actions.begin(), actions.end());
    readMotion();
}

SearchWorld::Outcome SearchWorld::step(Buttons buttons) {
    input.clear();
    for (const auto& [name, bit] : actions) {
        if ((buttons & bit) != 0) {
            input.push_back({name, 0, (lastButtons & bit) == 0});
        }
    }
    lastButtons = buttons;
    const double deathsBefore = deaths();
    tick(current, input);
    ++ticks;
    readMotion();
    if (current.levelState.finished) {
        const auto isMet = [&](const SavedFlag& one) { return flag(idOf(one.name)) >= one.value; };
        return std::ranges::all_of(wanted, isMet) ? Outcome::won : Outcome::finishedWithoutFlags;
    }
    const float abyss = current.grid.bounds().bottom() + current.viewSize().y;
    if (!current.nextLevel.empty() || lastMotion.box.y > abyss) {
        return Outcome::left;
    }
    return deaths() > deathsBefore ? Outcome::died : Outcome::playing;
}

SavedWorld SearchWorld::save() const {
    SavedWorld saved{{}, lastButtons};
    saveImage(current, saved.image);
    return saved;
}

void SearchWorld::load(const SavedWorld& savedWorld) {
    loadImage(current, savedWorld.image, {});
    lastButtons = savedWorld.held;
    readMotion();
}

void SearchWorld::moveTo(Vec2 feet) {
    if (const Slot* slot = player()) {
        lastMotion.box.setFeet(feet);
        slot->body().position = lastMotion.box;
        current.locator.forget(*slot->type);
    }
}

double SearchWorld::flag(std::uint64_t id) const {
    const auto found = current.flags.find(id);
    return found != current.flags.end() ? found->second.value : 0;
}

void SearchWorld::readMotion() {
    const Slot* slot = player();
    if (slot == nullptr) {
        return;
    }
    if (slot->type != playerType) {
        playerType = slot->type;
        groundField = playerType->findField("collision.ground"); // the SDK's TileCollision
    }
    const graft_body& body = slot->body();
    lastMotion = {body.position, body.velocity,
                  groundField != nullptr ? slot->object[groundField->offset] != std::byte{}
                                         : body.velocity.y == 0};
}

} // namespace graft::host::searching
