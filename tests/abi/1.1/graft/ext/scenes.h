/* The extension "graft.scenes": taking the controls, pausing the world and moving the camera. */
#ifndef GRAFT_EXT_SCENES_H
#define GRAFT_EXT_SCENES_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_SCENES "graft.scenes"

/* Players are numbered from 0 up to but not including this. */
#define GRAFT_PLAYER_LIMIT 32U
#define GRAFT_ALL_PLAYERS 0xffffffffU

/* What the caller takes is given back when it is removed, and while its plugin is absent. A tile
 * can take nothing. */
typedef struct graft_scenes {
    uint32_t size;

    /* Changing the world. */
    void (*take_controls)(uint32_t player); /* or GRAFT_ALL_PLAYERS */
    void (*release_controls)(void);
    /* Others see it held from the next tick on, for that long; 0 lets it go. */
    void (*hold_action)(uint32_t player, graft_name action, float seconds);
    void (*pause)(void); /* from the next tick on; it takes every player's controls at once */
    void (*resume)(void);
    void (*keep_running)(graft_handle object); /* until the caller's pause ends */
    /* To `object` and then with it, or to `center` if that is 0. */
    void (*move_camera)(graft_handle object, graft_vec2 center, float seconds);
    void (*zoom_camera)(float zoom, float seconds);
    void (*release_camera)(float seconds);
    void (*offset_camera)(graft_vec2 offset); /* in this tick; it is no part of the state */

    /* Reading the world. */
    graft_handle (*controls_holder)(uint32_t player); /* 0 if nothing has taken them */
    uint32_t (*is_paused)(void);
    uint32_t (*is_camera_moving)(void);
    void (*visible_area)(graft_rect* area);
} graft_scenes;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
