#include "world/draw/skin.hpp"

#include <boost/algorithm/string/case_conv.hpp>

namespace graft::host {
namespace {

std::string foldedTag(std::string_view name) {
    return boost::algorithm::to_lower_copy(std::string{name}, std::locale::classic());
}

Skin::Choice choiceAmong(const Animations& tags, const std::string& state, bool facesLeft,
                         bool turns) {
    if (const auto own = tags.find(state + (facesLeft ? "left" : "right")); own != tags.end()) {
        return {&own->second, false};
    }
    if (const auto plain = tags.find(state); plain != tags.end()) {
        return {&plain->second, facesLeft && turns};
    }
    const auto other = tags.find(state + (facesLeft ? "right" : "left"));
    return {other != tags.end() ? &other->second : nullptr, true};
}

} // namespace

std::string stateOfTag(std::string_view name) {
    std::string state = foldedTag(name);
    for (const std::string_view side : {"left", "right"}) {
        if (state.ends_with(side)) {
            return state.substr(0, state.size() - side.size());
        }
    }
    return state;
}

Skin::Skin(const Sheet& sheet, graft_image sheetImage)
    : image(sheetImage), isUntagged(sheet.tags.empty()) {
    const auto list = std::make_shared<const FrameList>(sheet.frames);
    if (isUntagged) {
        states[standIn] = {
            image, list, {.to = static_cast<std::uint32_t>(sheet.frames.size() - 1)}};
    }
    for (const SheetTag& tag : sheet.tags) {
        const Animation animation{image, list, tag.run};
        if (tag.name.starts_with(SheetTag::texturePrefix)) {
            textures.try_emplace(tag.name.substr(SheetTag::texturePrefix.size()), animation);
            continue;
        }
        if (const std::string state = stateOfTag(tag.name); states.empty() || state == "idle") {
            standIn = state;
        }
        states.try_emplace(foldedTag(tag.name), animation);
    }
}

Skin::Choice Skin::choose(std::string_view state, bool facesLeft, bool turns) const {
    for (const std::string_view name : {state, anyState}) {
        if (Choice own = choiceAmong(states, foldedTag(name), facesLeft, turns);
            own.animation != nullptr && !isUntagged) {
            own.isForState = true;
            return own;
        }
    }
    return choiceAmong(states, standIn, facesLeft, turns);
}

} // namespace graft::host
