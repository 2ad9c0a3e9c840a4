// What a cutscene, a dialog or a shop needs: the controls, a pause and the camera.
#pragma once

#include <graft/ext/scenes.h>
#include <graft/handle.hpp>

namespace graft {

inline constexpr std::uint32_t allPlayers = GRAFT_ALL_PLAYERS;

/// Part of `Game`. What an object takes here is given back when that object is removed, and while
/// its plugin is absent. Taking again what it has already changes nothing.
class SceneCalls {
public:
    /// From now on only the calling object sees the player's input. If several objects have taken
    /// the controls, the last has them.
    void takeControls(std::uint32_t player = allPlayers) const { calls().take_controls(player); }
    void releaseControls() const { calls().release_controls(); }
    /// The object that has a player's controls, if one has taken them or paused the world.
    [[nodiscard]] Handle controlsHolder(std::uint32_t player = 0) const {
        return Handle{calls().controls_holder(player)};
    }
    /// For the object that has the controls. From the next tick, all others see this action
    /// pressed and then held, as if the player had done it.
    void holdAction(Name action, float seconds = GRAFT_COORDINATE_LIMIT,
                    std::uint32_t player = 0) const {
        calls().hold_action(player, action, seconds);
    }
    void releaseAction(Name action, std::uint32_t player = 0) const {
        holdAction(action, 0, player);
    }

    /// Takes every player's controls. From the next tick, all but the calling object stands still,
    /// and so does the level's clock.
    void pauseWorld() const { calls().pause(); }
    void resumeWorld() const { calls().resume(); }
    [[nodiscard]] bool isPaused() const { return calls().is_paused() != 0; }
    /// Lets another object go on updating until the calling object's pause ends.
    void keepRunning(Handle object) const { calls().keep_running(object.raw()); }

    /// Glides to a place in the level, or cuts to it in 0 seconds.
    void moveCamera(Vec2 center, float seconds = 0.5F) const {
        calls().move_camera(0, center, seconds);
    }
    /// Glides to an object, and then stays with it.
    void moveCamera(Handle object, float seconds = 0.5F) const {
        if (object) {
            calls().move_camera(object.raw(), {}, seconds);
        }
    }
    /// From 0.25 to 8. At 2 the level is drawn twice as large; what is drawn `onScreen` is not.
    void zoomCamera(float zoom, float seconds = 0.5F) const { calls().zoom_camera(zoom, seconds); }
    /// Glides back to the player, at a zoom of 1.
    void releaseCamera(float seconds = 0.5F) const { calls().release_camera(seconds); }
    [[nodiscard]] bool isCameraMoving() const { return calls().is_camera_moving() != 0; }
    /// The part of the level that is on the screen. It is `view()` unless the camera is zoomed.
    [[nodiscard]] Rect visibleArea() const {
        graft_rect area{};
        calls().visible_area(&area);
        return area;
    }
    /// Eases the picture this far from the camera, for as long as it is called in every tick. Only
    /// `render` can tell, so it never changes play.
    void offsetCamera(Vec2 offset) const { calls().offset_camera(offset); }

private:
    static const graft_scenes& calls() { return detail::extension<graft_scenes>(GRAFT_EXT_SCENES); }
};

} // namespace graft
