#include "world/inspect/type_art.hpp"

#include <algorithm>

namespace graft::host {
namespace {

// A sheet needs only one tag for a pair such as walkRight and its mirror image, walkLeft.
bool isMirroredPair(const Animations& animations, const std::string& state) {
    const auto right = animations.find(state + "Right");
    const auto left = animations.find(state + "Left");
    if (right == animations.end() || left == animations.end() || animations.contains(state)) {
        return false;
    }
    const Animation& a = right->second;
    const Animation& b = left->second;
    return a.list == b.list && a.run.from == b.run.from && a.hasTimingOf(b) &&
           a.mirrored != b.mirrored;
}

} // namespace

TypeArt artOf(const Runtime& runtime, std::string_view typeName) {
    TypeArt art;
    const TypeInfo* type = runtime.catalog.find(idOf(typeName));
    if (type == nullptr) {
        return art;
    }
    for (const auto& [name, animation] : type->animations) {
        const auto pairedAs = [&, &whole = name](std::string_view side) {
            return whole.ends_with(side) &&
                   isMirroredPair(type->animations, whole.substr(0, whole.size() - side.size()));
        };
        if (!pairedAs("Left")) {
            const std::span frames = animation.sheetFrames();
            art.animations.push_back({pairedAs("Right") ? name.substr(0, name.rfind('R')) : name,
                                      animation.image,
                                      {frames.begin(), frames.end()},
                                      animation.run,
                                      animation.mirrored});
        }
    }
    for (const graft_image image : runtime.images.usedBy(type->codeId.id)) {
        art.textures.push_back({runtime.images.nameOf(image), image});
    }
    return art;
}

} // namespace graft::host
