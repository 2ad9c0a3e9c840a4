/* The extension "graft.lights": blended drawing, lights in a darkness, flashes and fades. */
#ifndef GRAFT_EXT_LIGHTS_H
#define GRAFT_EXT_LIGHTS_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <graft/abi.h>

#ifdef __cplusplus
extern "C" {
#endif

#define GRAFT_EXT_LIGHTS "graft.lights"

/* A game that has this extension takes one of these in the flags of a graft_draw or graft_sprite.
 */
enum { GRAFT_DRAW_ADD = 0x100, GRAFT_DRAW_MULTIPLY = 0x200 };

enum {
    GRAFT_DARKNESS_LAYER = 150, /* a darkness covers the layers up to this one */
    GRAFT_FADE_LAYER = 190,     /* and so do a flash and a fade */
    GRAFT_MOST_LIGHTS = 4096    /* in view at once */
};

typedef struct graft_light {
    uint32_t size;
    uint32_t flags; /* GRAFT_DRAW_SCREEN or 0 */
    graft_vec2 center;
    float radius;
    float softness;    /* the share of the radius over which it fades, from 0 to 1 */
    graft_color color; /* its alpha is its strength */
    uint32_t reserved;
} graft_light;

typedef struct graft_lights {
    uint32_t size;

    /* Drawing. Each holds for one frame, and a light shows only in a darkness. */
    void (*darkness)(graft_color ambient);
    void (*light)(const graft_light* light);

    /* Changing the world. */
    void (*flash)(graft_color color, float seconds);
    /* A colour whose alpha is 0 fades back in. So does the end of the calling object. */
    void (*fade)(graft_color color, float seconds);
} graft_lights;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
