// The mouse who tells the story, and shows the way with the camera.
#pragma once

#include "villager.hpp"

#include <graft/files.hpp>

namespace lantern {

class Elder final : public Villager, public graft::Sprite {
public:
    static void describe(graft::Type<Elder>& type) {
        type.help("Tells the two lines of story.txt.");
        type.property("sight", &Elder::sight, "What the camera shows during the second line");
        type.on<&Elder::onChosen>();
        type.sheet("art/elder.json");
        graft::readText("story.txt"); // a file's first reading must be here
    }

private:
    static constexpr const char* speaker = "Old Sorrel";

    void talk() override {
        const std::string_view story = graft::readText("story.txt");
        const std::string_view rest = story.substr(story.find('\n') + 1);
        // The pause is this object's own, so it goes on moving while all else stands still.
        game().pauseWorld();
        state = "talk";
        dialog.say(speaker, std::string{story.substr(0, story.find('\n'))});
        dialog.then("point");
        dialog.say(speaker, std::string{rest.substr(0, rest.find('\n'))});
        dialog.then("return");
        dialog.ask(speaker, "Will you go?", {{"yes", "I will."}, {"cancel", "Not yet."}});
    }

    void onChosen(const graft::Chosen& chosen) {
        if (chosen.choice == "point") {
            game().moveCamera(sight, 1.2F);
        } else if (chosen.choice == "return") {
            game().releaseCamera(0.8F);
        } else {
            if (chosen.choice == "yes") {
                dialog.say(speaker, "Bless your leaves. Light every torch that you pass.");
            }
            state = "idle";
            game().resumeWorld();
        }
    }

    graft::Handle sight;
};

} // namespace lantern
