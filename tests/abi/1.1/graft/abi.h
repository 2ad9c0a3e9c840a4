/* The whole boundary between the game and a plugin, in plain C.
 *
 * A plugin exports one symbol, `graft_plugin_entry`, and carries a manifest. The host calls it on
 * one thread. No exception may cross. Pointers passed either way are good for that call only,
 * unless a comment says otherwise.
 *
 * A struct that starts with `size` may grow at its end: set `size` to its sizeof, and the other
 * side treats what is missing as zero. The other structs never change. Leave `reserved` members and
 * unnamed bits of flags zero: the host takes nothing else, so that it can give them a meaning. */
#ifndef GRAFT_ABI_H
#define GRAFT_ABI_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming, *-macro-usage): this is C. */
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Goes up with each release that adds to this file. A host runs the plugins of its own version and
 * of every lower one, and refuses the rest, so a plugin never finds a call or a member missing. */
#define GRAFT_ABI_VERSION 1
#define GRAFT_TICKS_PER_SECOND 60
/* A coordinate, size or speed past this is a fault of the plugin that set it. */
#define GRAFT_COORDINATE_LIMIT 1e9F

/* ---- Values ---- */

typedef struct graft_vec2 {
    float x, y;
} graft_vec2;

/* In pixels; y points down. */
typedef struct graft_rect {
    float x, y, w, h;
} graft_rect;

/* `id` is the 64-bit FNV-1a hash of `text`, or 0 for the empty name, whose text may be null.
 * `text` is UTF-8 that lives as long as the plugin: a literal, or the result of `intern`. */
typedef struct graft_name {
    uint64_t id;
    const char* text;
} graft_name;

typedef uint64_t graft_handle; /* 0 is no object; a removed object's handle is never reused */
typedef uint32_t graft_image;  /* 0 is plain colour; good until the plugin is loaded again */
typedef uint32_t graft_color;  /* 0xRRGGBBAA, not premultiplied */

enum { GRAFT_BODY_MODIFIED = 1 /* some stat of this object may have a modifier */ };

/* Every object embeds one. The host owns `handle` and `flags`, and sets them after `construct`. */
typedef struct graft_body {
    graft_rect position;
    graft_vec2 velocity; /* px/s */
    graft_handle handle;
    graft_name state;
    int32_t facing; /* -1 left, 1 right */
    uint32_t flags;
} graft_body;

/* ---- Fields ---- */

enum {
    GRAFT_FIELD_BOOL = 1, /* one byte */
    GRAFT_FIELD_INT,      /* 1, 2, 4 or 8 bytes */
    GRAFT_FIELD_UINT,     /* 1, 2, 4 or 8 bytes */
    GRAFT_FIELD_FLOAT,    /* 4 or 8 bytes */
    GRAFT_FIELD_NAME,
    GRAFT_FIELD_VEC2,
    GRAFT_FIELD_RECT,
    GRAFT_FIELD_COLOR,
    GRAFT_FIELD_HANDLE
};

enum {
    GRAFT_ROLE_STATE,
    GRAFT_ROLE_PROPERTY, /* a level or `spawn` may set it */
    GRAFT_ROLE_SAVED     /* of a singleton: it outlasts the level, and rewinding leaves it alone */
};

/* A list is a uint32_t count, with its items this many bytes from its start. */
#define GRAFT_LIST_ITEMS_OFFSET 8

/* One value of an enum. An integer field with choices is stored and typed by their names. */
typedef struct graft_choice {
    const char* name;
    int64_t value;
} graft_choice;

typedef struct graft_field {
    uint32_t size;
    uint32_t role;
    const char* name;
    const char* help; /* may be null */
    uint32_t kind;
    uint32_t width;    /* bytes of one value */
    uint32_t offset;   /* from the start of the object */
    uint32_t capacity; /* the most items of a list; 0 if it is no list */
    const graft_choice* choices;
    uint32_t choice_count;
    uint32_t reserved;
} graft_field;

/* A value for `spawn` or from `read_field`. Every number is GRAFT_FIELD_FLOAT. */
typedef struct graft_property {
    const char* name;
    uint32_t kind;
    union {
        uint8_t boolean;
        double number;
        graft_name text;
        graft_vec2 vec2;
        graft_rect rect;
        graft_color color;
        graft_handle handle;
    } value;
} graft_property;

/* ---- Tiles and movement ---- */

enum { GRAFT_SIDE_LEFT = 1, GRAFT_SIDE_RIGHT = 2, GRAFT_SIDE_TOP = 4, GRAFT_SIDE_BOTTOM = 8 };

/* How the top of a tile or of a solid object feels to what stands on it. */
typedef struct graft_surface {
    float grip;  /* 1 is ordinary ground, and ice is less */
    float speed; /* of a conveyor, in px/s to the right */
} graft_surface;

typedef struct graft_tile_shape {
    uint32_t size;
    uint32_t solid;   /* the sides that stop a body coming from outside */
    graft_rect touch; /* where `touch_cell` fires, in fractions of the cell */
    /* A floor's heights at the cell's two edges, in fractions of the cell; both 0 for none. */
    float slope_left, slope_right;
    graft_surface surface;
} graft_tile_shape;

/* An object of a type with GRAFT_TYPE_SOLID embeds one. */
typedef struct graft_solid {
    uint32_t sides;      /* that stop a body coming from outside; 0 turns it off */
    graft_vec2 velocity; /* of its last move, which its riders are told */
    graft_surface surface;
} graft_solid;

typedef struct graft_cell {
    int32_t column, row;
    graft_rect area;
} graft_cell;

enum { GRAFT_MOVE_DROP = 1 /* fall through floors that are solid on top only */ };

typedef struct graft_move {
    uint32_t size;
    uint32_t flags;
    graft_vec2 by;
    float corner_correction;    /* how far a rising body may slide to clear a corner */
    uint32_t blocked;           /* out: the body's sides that were stopped */
    graft_handle ground;        /* out: the object that it stands on, if it is not a tile */
    graft_vec2 ground_velocity; /* out */
    graft_surface surface;      /* out: of what it stands on */
} graft_move;

/* It is stopped by the solid sides that face it, by slopes, and by objects with `tag`, but never by
 * the caller. */
typedef struct graft_ray {
    uint32_t size;
    graft_vec2 from, to;
    graft_name tag;
    uint32_t hit;        /* out: 0 or 1 */
    float fraction;      /* out: how much of the way it went */
    graft_vec2 normal;   /* out */
    graft_handle object; /* out: 0 for a tile */
} graft_ray;

/* ---- Drawing ---- */

enum {
    GRAFT_DRAW_SCREEN = 1, /* in the view's pixels, not the level's */
    GRAFT_DRAW_FLIP_X = 2,
    GRAFT_DRAW_FLIP_Y = 4,
    GRAFT_DRAW_CENTER = 8, /* text is centred on target.x */
    GRAFT_DRAW_RIGHT = 16, /* text ends at target.x */
    GRAFT_DRAW_ABOVE = 32  /* text's last line ends at target.y */
};

/* Lower layers are drawn first; within one, in the order of the calls. */
typedef struct graft_draw {
    uint32_t size;
    uint32_t flags;
    int32_t layer;
    graft_color color; /* multiplies the image */
    graft_image image;
    graft_rect source; /* empty for the whole image */
    graft_rect target;
    /* If not null, drawn at the target's corner in place of an image, and wrapped at the target's
     * width unless that is 0. `{jump}` stands for the key or button of that action. */
    const char* text;
    float angle;         /* of an image, in radians clockwise about the target's centre */
    graft_color backing; /* of a panel that fits the text; 0 for none */
} graft_draw;

/* What to draw in place of the caller: any plugin's type, in any state and place. */
typedef struct graft_pose {
    uint32_t size;
    int32_t facing;
    graft_name type;
    graft_name state;
    graft_vec2 feet;
} graft_pose;

/* Draws the animation for the caller's state and facing, on the middle of its bottom edge. */
typedef struct graft_sprite {
    uint32_t size;
    uint32_t flags; /* GRAFT_DRAW_SCREEN or 0 */
    int32_t layer;
    graft_color tint;
    float time; /* seconds into the animation */
    float angle;
    graft_vec2 scale;
    const graft_pose* pose; /* null for the caller's own */
} graft_sprite;

enum { GRAFT_ANIMATION_ONCE = 1 /* it stops on the last frame */ };

typedef struct graft_animation {
    uint32_t size;
    graft_image image;
    const char* name;   /* <state>, <state>Left or <state>Right */
    const char* source; /* if not null, another animation, or reverse<Another> for its mirror */
    const graft_rect* frames;
    uint32_t frame_count;
    float frame_time;
    uint32_t flags;
    uint32_t reserved;
} graft_animation;

/* Squares that fly out in a fan of `spread` radians around `angle`, fall and shrink. */
typedef struct graft_particles {
    uint32_t size;
    uint32_t count;
    graft_vec2 center;
    graft_color color;
    int32_t layer;
    float speed, angle, spread, gravity, seconds, side;
} graft_particles;

typedef struct graft_ink {
    char symbol;
    graft_color color;
} graft_ink;

/* ---- Sound ---- */

enum { GRAFT_SOUND_PLACED = 1 /* it comes from `at`, and fades out past the view's edges */ };

typedef struct graft_sound {
    uint32_t size;
    uint32_t flags;
    const char* name; /* of a file in sounds/, in the plugin's folder or the game's */
    float volume;     /* from 0 to 1 */
    float pitch;      /* 1 is as it was made, and 2 an octave up */
    graft_vec2 at;
} graft_sound;

/* ---- Types ---- */

enum {
    GRAFT_KIND_OBJECT,
    GRAFT_KIND_TILE,     /* one unchanging object for each set of properties */
    GRAFT_KIND_SINGLETON /* one in every level, without being placed */
};

enum {
    GRAFT_TYPE_INDEXED = 1,       /* in the spatial index: it overlaps others */
    GRAFT_TYPE_TOUCHES_TILES = 2, /* `touch_cell` fires for it, and solids carry and push it */
    GRAFT_TYPE_ESSENTIAL = 4,     /* a level that has it cannot be played without it */
    GRAFT_TYPE_SOLID = 8,         /* it has a graft_solid at `solid_offset` */
    GRAFT_TYPE_STILL = 16         /* a tile that looks the same until some cell is set */
};

/* A run of one pool. Update object i if live[i], after storing its handle in *running. */
typedef struct graft_batch {
    uint32_t size;
    uint32_t count;
    void* objects;
    const uint8_t* live;
    volatile graft_handle* running;
    float dt;
    uint32_t reserved;
} graft_batch;

/* The host keeps objects in place from `construct` to `destroy`. Other callbacks may be null.
 * `construct`, `destroy` and `tile_shape` may not use the world; `on_load`, `render` and
 * `render_cell` may read it but not change it. */
typedef struct graft_type {
    uint32_t size;
    uint32_t kind;
    const char* name; /* without the plugin's */
    const char* help; /* may be null */
    uint32_t object_size, object_alignment, body_offset, solid_offset;
    uint32_t traits;
    int32_t phase;     /* types update by phase, then by name */
    int32_t layer;     /* passed to `render` */
    float draw_margin; /* how far past its rectangle an object may draw */

    void (*construct)(void* memory);
    void (*destroy)(void* object);
    void (*on_load)(void* object);  /* before `on_spawn`, and after each restore */
    void (*on_spawn)(void* object); /* once, when all the level's objects exist */
    void (*on_remove)(void* object);
    void (*update)(const graft_batch* batch);
    void (*render)(const void* object, int32_t layer); /* may be skipped or repeated */
    void (*on_timer)(void* object, graft_name timer);
    void (*on_enter)(void* object, graft_handle other);
    void (*on_overlap)(void* object, graft_handle other);
    void (*on_leave)(void* object, graft_handle other);

    void (*tile_shape)(const void* object, graft_tile_shape* shape);
    void (*render_cell)(const void* object, int32_t layer, const graft_cell* cell);
    void (*touch_cell)(const void* object, const graft_cell* cell, graft_handle other);
} graft_type;

/* A handler replies by changing the payload. A payload only grows at its end, so it may be shorter
 * or longer than the handler knows it; `payload_size` leaves out any padding at the end. */
typedef void (*graft_handler)(void* object, void* payload, uint32_t payload_size);

/* ---- The host ---- */

enum { GRAFT_ACTION_HELD = 1, GRAFT_ACTION_PRESSED = 2 };
enum { GRAFT_SCOPE_LIFE, GRAFT_SCOPE_LEVEL, GRAFT_SCOPE_SAVE };

/* Held in every tick while the player has that assist on. */
#define GRAFT_INVINCIBLE_ACTION "invincible"
/* Followed by a level's key, a flag of save scope that the level list shows as gems found. */
#define GRAFT_GEMS_FLAG "gems/"

/* Messages that the host broadcasts. */
#define GRAFT_LEVEL_STARTED "graft.levelStarted" /* no payload; after every `on_spawn` */
#define GRAFT_LIFE_STARTED "graft.lifeStarted"   /* no payload; from `start_life` */
#define GRAFT_FLAG_CHANGED "graft.flagChanged"   /* a graft_flag_change */

/* Sent to a body that a solid object has pushed against something else. */
#define GRAFT_CRUSHED "graft.crushed" /* a graft_crushed */

typedef struct graft_crushed {
    graft_handle by;
} graft_crushed;

typedef struct graft_flag_change {
    graft_name flag;
    double value;
} graft_flag_change;

/* Each part that is zero matches everything. */
typedef struct graft_query {
    uint32_t size;
    graft_name type;
    graft_name tag;
    const graft_rect* area;
    graft_handle riding; /* bodies that stand on this object */
} graft_query;

typedef struct graft_level {
    uint32_t size;
    uint32_t finished;
    uint64_t tick;
    graft_name name; /* as players see it */
    graft_name key;  /* its file's name without the extension, after `MOD/` if another mod's */
    graft_rect bounds;
    graft_rect view; /* what the camera sees */
    graft_vec2 cell_size;
} graft_level;

/* Lives as long as the plugin. "The caller" is the object whose callback is running. A handle that
 * was never given out is a fault; a removed object's is harmless. */
typedef struct graft_host {
    uint32_t size;

    /* At any time. */
    /* A table of calls that a plugin can do without; null if this host lacks it. */
    const void* (*extension)(const char* name);
    void (*fail)(const char* cause); /* quarantines the plugin; may not return */
    graft_name (*intern)(const char* text, uint32_t length);
    /* Once per name. Rows end at a newline, spaces are skipped, and '.' is transparent. */
    graft_image (*make_image)(const char* name, const char* rows, const graft_ink* palette,
                              uint32_t ink_count);
    graft_image (*load_image)(const char* png_path); /* in the plugin's folder, or the game's */

    /* During `register_types`. The first five describe the type that `add_type` adds next. */
    void (*add_field)(const graft_field* field);
    void (*add_tag)(graft_name tag);
    void (*add_handler)(graft_name message, graft_handler handler);
    void (*add_animation)(const graft_animation* animation);
    /* Of one of its fields, or of the type itself if `field` is null. */
    void (*add_former_name)(const char* field, const char* former);
    graft_name (*add_type)(const graft_type* type);                  /* gives its full name */
    void (*add_action)(graft_name action, const char* default_keys); /* such as "X PadX" */

    /* Reading the world. */
    void (*level)(graft_level* level);
    uint32_t (*action)(uint32_t player, graft_name action);
    /* Null if it is gone, and good until the callback ends. To write to it changes the world. */
    graft_body* (*body)(graft_handle object);
    graft_name (*type_of)(graft_handle object);
    /* A name that is the same in every run. It also survives an edit of the level, unless that
       changes its place in the order of the objects with the same legend entry. */
    graft_name (*stable_name)(graft_handle object);
    uint32_t (*has_tag)(graft_handle object, graft_name tag);
    /* Fills in the described field that `field->name` names. Its kind is 0 if the object has no
     * such field, or if it is a list. */
    void (*read_field)(graft_handle object, graft_property* field);
    /* Gives the number of matches, and writes as many as fit. */
    uint32_t (*find)(const graft_query* query, graft_handle* found, uint32_t capacity);
    void (*raycast)(graft_ray* ray);
    /* Gives the cell's type, empty if it has none, and fills `shape` unless that is null. */
    graft_name (*tile_at)(int32_t column, int32_t row, graft_tile_shape* shape);
    double (*flag)(graft_name flag);
    float (*stat)(graft_handle object, graft_name stat, float base);

    /* Changing the world. Spawns and removals take effect when the running phase ends. */
    graft_handle (*spawn)(graft_name type, graft_vec2 center, const graft_property* properties,
                          uint32_t property_count);
    void (*remove)(graft_handle object);
    void (*move)(graft_body* body, graft_move* move);
    /* The caller, a solid, has moved here from `from`: carries, pushes and crushes to match. */
    void (*carry)(graft_vec2 from);
    /* Delivers at once, to every listener if `target` is null. Gives the number that heard it. */
    uint32_t (*send)(const graft_handle* target, graft_name message, void* payload,
                     uint32_t payload_size);
    uint32_t (*random)(void);                         /* the caller's own stream */
    void (*set_timer)(graft_name timer, float delay); /* the caller's; negative cancels */
    void (*set_flag)(graft_name flag, double value, uint32_t scope);
    /* Sets the caller's modifier on a stat; multiplying by 1 and adding 0 takes it off. */
    void (*modify)(graft_handle object, graft_name stat, float multiply, float add);
    void (*set_tile)(int32_t column, int32_t row, graft_name type);
    void (*start_life)(void);       /* clears the flags of life scope */
    void (*reach_checkpoint)(void); /* a saved game can go on from the caller, a placed object */
    void (*finish_level)(void);
    void (*go_to_level)(const char* name); /* when this tick ends */

    /* Changing what is seen and heard. */
    void (*follow)(graft_handle object);
    void (*confine_camera)(graft_rect area); /* in this tick */
    void (*shake)(float pixels, float seconds);
    void (*freeze)(float seconds); /* holds the picture after this tick; no tick is lost */
    void (*emit)(const graft_particles* particles);
    void (*play_sound)(const graft_sound* sound);
    void (*play_music)(const char* name); /* of a file in music/; the empty name is silence */

    /* During `render` and `render_cell`. */
    void (*draw)(const graft_draw* draw);
    void (*draw_sprite)(const graft_sprite* sprite);
} graft_host;

/* ---- The plugin ---- */

/* The manifest is "key=value\n" lines in this section, so that the game can read it without
 * running the plugin. Keys: abi (required), name, version, author, description, and one
 * requires or optional line for each dependency, as NAME or NAME>=VERSION. */
#ifdef _WIN32
#define GRAFT_MANIFEST_SECTION ".graft" /* a DLL's sections have names of up to 8 characters */
#else
#define GRAFT_MANIFEST_SECTION ".graft.manifest"
#endif

typedef struct graft_plugin {
    uint32_t size;
    const char* manifest; /* so that no linker drops the section as unused */
    void (*register_types)(const graft_host* host);
} graft_plugin;

#ifdef _WIN32
#define GRAFT_VISIBLE __declspec(dllexport)
#else
#define GRAFT_VISIBLE __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
#define GRAFT_EXPORT extern "C" GRAFT_VISIBLE
#else
#define GRAFT_EXPORT GRAFT_VISIBLE
#endif

#ifdef _MSC_VER
#pragma section(".graft", read)
#define GRAFT_IN_MANIFEST_SECTION __declspec(allocate(".graft"))
#else
#define GRAFT_IN_MANIFEST_SECTION __attribute__((used, section(GRAFT_MANIFEST_SECTION)))
#endif

#define GRAFT_QUOTE(text) #text
#define GRAFT_QUOTE_VALUE(macro) GRAFT_QUOTE(macro)

/* Defines the manifest and the exported symbol. */
#define GRAFT_DEFINE_PLUGIN(manifest_lines, register_function)                                     \
    GRAFT_IN_MANIFEST_SECTION static const char graft_manifest[] =                                 \
        "abi=" GRAFT_QUOTE_VALUE(GRAFT_ABI_VERSION) "\n" manifest_lines;                           \
    GRAFT_EXPORT const graft_plugin graft_plugin_entry = {sizeof(graft_plugin), graft_manifest,    \
                                                          register_function}

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming, *-macro-usage) */

#endif
