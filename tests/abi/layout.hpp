// The layout and the constants of ABI 1, on a 64-bit system. It is compiled against the released
// headers and against today's. No line may change: a failure here would break players' plugins.
#pragma once

#include <graft/vocabulary.hpp>

#include <cstddef>

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression, misc-redundant-expression)
#define FIXED(Struct, bytes) static_assert(sizeof(Struct) == bytes, "this struct may never change")
#define GROWS(Struct, bytes)                                                                       \
    static_assert(GRAFT_ABI_VERSION > 1 ? sizeof(Struct) >= bytes : sizeof(Struct) == bytes,       \
                  "a struct that grows needs a higher GRAFT_ABI_VERSION")
#define AT(Struct, member, offset, bytes)                                                          \
    static_assert(offsetof(Struct, member) == offset && sizeof(Struct::member) == bytes,           \
                  "add members only at the end")

FIXED(graft_vec2, 8);
AT(graft_vec2, x, 0, 4);
AT(graft_vec2, y, 4, 4);

FIXED(graft_rect, 16);
AT(graft_rect, x, 0, 4);
AT(graft_rect, y, 4, 4);
AT(graft_rect, w, 8, 4);
AT(graft_rect, h, 12, 4);

FIXED(graft_name, 16);
AT(graft_name, id, 0, 8);
AT(graft_name, text, 8, 8);

FIXED(graft_body, 56);
AT(graft_body, position, 0, 16);
AT(graft_body, velocity, 16, 8);
AT(graft_body, handle, 24, 8);
AT(graft_body, state, 32, 16);
AT(graft_body, facing, 48, 4);
AT(graft_body, flags, 52, 4);

FIXED(graft_choice, 16);
AT(graft_choice, name, 0, 8);
AT(graft_choice, value, 8, 8);

GROWS(graft_field, 56);
AT(graft_field, size, 0, 4);
AT(graft_field, role, 4, 4);
AT(graft_field, name, 8, 8);
AT(graft_field, help, 16, 8);
AT(graft_field, kind, 24, 4);
AT(graft_field, width, 28, 4);
AT(graft_field, offset, 32, 4);
AT(graft_field, capacity, 36, 4);
AT(graft_field, choices, 40, 8);
AT(graft_field, choice_count, 48, 4);
AT(graft_field, reserved, 52, 4);

FIXED(graft_property, 32);
AT(graft_property, name, 0, 8);
AT(graft_property, kind, 8, 4);
AT(graft_property, value, 16, 16);

FIXED(graft_surface, 8);
AT(graft_surface, grip, 0, 4);
AT(graft_surface, speed, 4, 4);

GROWS(graft_tile_shape, 40);
AT(graft_tile_shape, size, 0, 4);
AT(graft_tile_shape, solid, 4, 4);
AT(graft_tile_shape, touch, 8, 16);
AT(graft_tile_shape, slope_left, 24, 4);
AT(graft_tile_shape, slope_right, 28, 4);
AT(graft_tile_shape, surface, 32, 8);

FIXED(graft_solid, 20);
AT(graft_solid, sides, 0, 4);
AT(graft_solid, velocity, 4, 8);
AT(graft_solid, surface, 12, 8);

FIXED(graft_cell, 24);
AT(graft_cell, column, 0, 4);
AT(graft_cell, row, 4, 4);
AT(graft_cell, area, 8, 16);

GROWS(graft_move, 48);
AT(graft_move, size, 0, 4);
AT(graft_move, flags, 4, 4);
AT(graft_move, by, 8, 8);
AT(graft_move, corner_correction, 16, 4);
AT(graft_move, blocked, 20, 4);
AT(graft_move, ground, 24, 8);
AT(graft_move, ground_velocity, 32, 8);
AT(graft_move, surface, 40, 8);

GROWS(graft_ray, 64);
AT(graft_ray, size, 0, 4);
AT(graft_ray, from, 4, 8);
AT(graft_ray, to, 12, 8);
AT(graft_ray, tag, 24, 16);
AT(graft_ray, hit, 40, 4);
AT(graft_ray, fraction, 44, 4);
AT(graft_ray, normal, 48, 8);
AT(graft_ray, object, 56, 8);

GROWS(graft_draw, 72);
AT(graft_draw, size, 0, 4);
AT(graft_draw, flags, 4, 4);
AT(graft_draw, layer, 8, 4);
AT(graft_draw, color, 12, 4);
AT(graft_draw, image, 16, 4);
AT(graft_draw, source, 20, 16);
AT(graft_draw, target, 36, 16);
AT(graft_draw, text, 56, 8);
AT(graft_draw, angle, 64, 4);
AT(graft_draw, backing, 68, 4);

GROWS(graft_pose, 48);
AT(graft_pose, size, 0, 4);
AT(graft_pose, facing, 4, 4);
AT(graft_pose, type, 8, 16);
AT(graft_pose, state, 24, 16);
AT(graft_pose, feet, 40, 8);

GROWS(graft_sprite, 40);
AT(graft_sprite, size, 0, 4);
AT(graft_sprite, flags, 4, 4);
AT(graft_sprite, layer, 8, 4);
AT(graft_sprite, tint, 12, 4);
AT(graft_sprite, time, 16, 4);
AT(graft_sprite, angle, 20, 4);
AT(graft_sprite, scale, 24, 8);
AT(graft_sprite, pose, 32, 8);

GROWS(graft_animation, 48);
AT(graft_animation, size, 0, 4);
AT(graft_animation, image, 4, 4);
AT(graft_animation, name, 8, 8);
AT(graft_animation, source, 16, 8);
AT(graft_animation, frames, 24, 8);
AT(graft_animation, frame_count, 32, 4);
AT(graft_animation, frame_time, 36, 4);
AT(graft_animation, flags, 40, 4);
AT(graft_animation, reserved, 44, 4);

GROWS(graft_particles, 48);
AT(graft_particles, size, 0, 4);
AT(graft_particles, count, 4, 4);
AT(graft_particles, center, 8, 8);
AT(graft_particles, color, 16, 4);
AT(graft_particles, layer, 20, 4);
AT(graft_particles, speed, 24, 4);
AT(graft_particles, angle, 28, 4);
AT(graft_particles, spread, 32, 4);
AT(graft_particles, gravity, 36, 4);
AT(graft_particles, seconds, 40, 4);
AT(graft_particles, side, 44, 4);

FIXED(graft_ink, 8);
AT(graft_ink, symbol, 0, 1);
AT(graft_ink, color, 4, 4);

GROWS(graft_sound, 32);
AT(graft_sound, size, 0, 4);
AT(graft_sound, flags, 4, 4);
AT(graft_sound, name, 8, 8);
AT(graft_sound, volume, 16, 4);
AT(graft_sound, pitch, 20, 4);
AT(graft_sound, at, 24, 8);

GROWS(graft_batch, 40);
AT(graft_batch, size, 0, 4);
AT(graft_batch, count, 4, 4);
AT(graft_batch, objects, 8, 8);
AT(graft_batch, live, 16, 8);
AT(graft_batch, running, 24, 8);
AT(graft_batch, dt, 32, 4);
AT(graft_batch, reserved, 36, 4);

GROWS(graft_type, 168);
AT(graft_type, size, 0, 4);
AT(graft_type, kind, 4, 4);
AT(graft_type, name, 8, 8);
AT(graft_type, help, 16, 8);
AT(graft_type, object_size, 24, 4);
AT(graft_type, object_alignment, 28, 4);
AT(graft_type, body_offset, 32, 4);
AT(graft_type, solid_offset, 36, 4);
AT(graft_type, traits, 40, 4);
AT(graft_type, phase, 44, 4);
AT(graft_type, layer, 48, 4);
AT(graft_type, draw_margin, 52, 4);
AT(graft_type, construct, 56, 8);
AT(graft_type, destroy, 64, 8);
AT(graft_type, on_load, 72, 8);
AT(graft_type, on_spawn, 80, 8);
AT(graft_type, on_remove, 88, 8);
AT(graft_type, update, 96, 8);
AT(graft_type, render, 104, 8);
AT(graft_type, on_timer, 112, 8);
AT(graft_type, on_enter, 120, 8);
AT(graft_type, on_overlap, 128, 8);
AT(graft_type, on_leave, 136, 8);
AT(graft_type, tile_shape, 144, 8);
AT(graft_type, render_cell, 152, 8);
AT(graft_type, touch_cell, 160, 8);

FIXED(graft_crushed, 8);
AT(graft_crushed, by, 0, 8);

FIXED(graft_flag_change, 24);
AT(graft_flag_change, flag, 0, 16);
AT(graft_flag_change, value, 16, 8);

GROWS(graft_query, 56);
AT(graft_query, size, 0, 4);
AT(graft_query, type, 8, 16);
AT(graft_query, tag, 24, 16);
AT(graft_query, area, 40, 8);
AT(graft_query, riding, 48, 8);

GROWS(graft_level, 88);
AT(graft_level, size, 0, 4);
AT(graft_level, finished, 4, 4);
AT(graft_level, tick, 8, 8);
AT(graft_level, name, 16, 16);
AT(graft_level, key, 32, 16);
AT(graft_level, bounds, 48, 16);
AT(graft_level, view, 64, 16);
AT(graft_level, cell_size, 80, 8);

GROWS(graft_host, 384);
AT(graft_host, size, 0, 4);
AT(graft_host, extension, 8, 8);
AT(graft_host, fail, 16, 8);
AT(graft_host, intern, 24, 8);
AT(graft_host, make_image, 32, 8);
AT(graft_host, load_image, 40, 8);
AT(graft_host, add_field, 48, 8);
AT(graft_host, add_tag, 56, 8);
AT(graft_host, add_handler, 64, 8);
AT(graft_host, add_animation, 72, 8);
AT(graft_host, add_former_name, 80, 8);
AT(graft_host, add_type, 88, 8);
AT(graft_host, add_action, 96, 8);
AT(graft_host, level, 104, 8);
AT(graft_host, action, 112, 8);
AT(graft_host, body, 120, 8);
AT(graft_host, type_of, 128, 8);
AT(graft_host, stable_name, 136, 8);
AT(graft_host, has_tag, 144, 8);
AT(graft_host, read_field, 152, 8);
AT(graft_host, find, 160, 8);
AT(graft_host, raycast, 168, 8);
AT(graft_host, tile_at, 176, 8);
AT(graft_host, flag, 184, 8);
AT(graft_host, stat, 192, 8);
AT(graft_host, spawn, 200, 8);
AT(graft_host, remove, 208, 8);
AT(graft_host, move, 216, 8);
AT(graft_host, carry, 224, 8);
AT(graft_host, send, 232, 8);
AT(graft_host, random, 240, 8);
AT(graft_host, set_timer, 248, 8);
AT(graft_host, set_flag, 256, 8);
AT(graft_host, modify, 264, 8);
AT(graft_host, set_tile, 272, 8);
AT(graft_host, start_life, 280, 8);
AT(graft_host, reach_checkpoint, 288, 8);
AT(graft_host, finish_level, 296, 8);
AT(graft_host, go_to_level, 304, 8);
AT(graft_host, follow, 312, 8);
AT(graft_host, confine_camera, 320, 8);
AT(graft_host, shake, 328, 8);
AT(graft_host, freeze, 336, 8);
AT(graft_host, emit, 344, 8);
AT(graft_host, play_sound, 352, 8);
AT(graft_host, play_music, 360, 8);
AT(graft_host, draw, 368, 8);
AT(graft_host, draw_sprite, 376, 8);

GROWS(graft_plugin, 24);
AT(graft_plugin, size, 0, 4);
AT(graft_plugin, manifest, 8, 8);
AT(graft_plugin, register_types, 16, 8);

static_assert(graft::FlagChanged::name == "graft.flagChanged");
AT(graft::FlagChanged, flag, 0, 16);
AT(graft::FlagChanged, value, 16, 8);

static_assert(graft::Intent::name == "graft.intent");
AT(graft::Intent, who, 0, 8);
AT(graft::Intent, move, 8, 4);
AT(graft::Intent, jumpPressed, 12, 1);
AT(graft::Intent, jumpHeld, 13, 1);
AT(graft::Intent, drop, 14, 1);

static_assert(graft::Hurt::name == "graft.hurt");
AT(graft::Hurt, by, 0, 8);
AT(graft::Hurt, damage, 8, 4);

static_assert(graft::Stomp::name == "graft.stomp");
AT(graft::Stomp, by, 0, 8);
AT(graft::Stomp, stomped, 8, 1);

static_assert(graft::Impulse::name == "graft.impulse");
AT(graft::Impulse, velocity, 0, 8);
AT(graft::Impulse, by, 8, 8);
AT(graft::Impulse, replaces, 16, 1);

static_assert(graft::Teleport::name == "graft.teleport");
AT(graft::Teleport, center, 0, 8);
AT(graft::Teleport, by, 8, 8);

static_assert(graft::Crushed::name == "graft.crushed");
AT(graft::Crushed, by, 0, 8);

static_assert(graft::Checkpoint::name == "graft.checkpoint");
AT(graft::Checkpoint, feet, 0, 8);

static_assert(graft::LevelStarted::name == "graft.levelStarted");
static_assert(graft::LifeStarted::name == "graft.lifeStarted");
static_assert(graft::tags::player == "player");
static_assert(graft::tags::enemy == "enemy");
static_assert(graft::tags::pickup == "pickup");
static_assert(graft::tags::movable == "movable");
static_assert(graft::stats::gravity == "gravity");
static_assert(graft::stats::maxFall == "maxFall");
static_assert(graft::stats::runSpeed == "runSpeed");
static_assert(graft::stats::acceleration == "acceleration");
static_assert(graft::stats::jumpSpeed == "jumpSpeed");
static_assert(graft::stats::wind == "wind");
static_assert(graft::flags::coins == "coins");
static_assert(graft::flags::deaths == "deaths");
static_assert(graft::actions::invincible == "invincible");

static_assert(GRAFT_BODY_MODIFIED == 1);
static_assert(GRAFT_FIELD_BOOL == 1);
static_assert(GRAFT_FIELD_INT == 2);
static_assert(GRAFT_FIELD_UINT == 3);
static_assert(GRAFT_FIELD_FLOAT == 4);
static_assert(GRAFT_FIELD_NAME == 5);
static_assert(GRAFT_FIELD_VEC2 == 6);
static_assert(GRAFT_FIELD_RECT == 7);
static_assert(GRAFT_FIELD_COLOR == 8);
static_assert(GRAFT_FIELD_HANDLE == 9);
static_assert(GRAFT_ROLE_STATE == 0);
static_assert(GRAFT_ROLE_PROPERTY == 1);
static_assert(GRAFT_ROLE_SAVED == 2);
static_assert(GRAFT_SIDE_LEFT == 1);
static_assert(GRAFT_SIDE_RIGHT == 2);
static_assert(GRAFT_SIDE_TOP == 4);
static_assert(GRAFT_SIDE_BOTTOM == 8);
static_assert(GRAFT_MOVE_DROP == 1);
static_assert(GRAFT_DRAW_SCREEN == 1);
static_assert(GRAFT_DRAW_FLIP_X == 2);
static_assert(GRAFT_DRAW_FLIP_Y == 4);
static_assert(GRAFT_DRAW_CENTER == 8);
static_assert(GRAFT_DRAW_RIGHT == 16);
static_assert(GRAFT_DRAW_ABOVE == 32);
static_assert(GRAFT_ANIMATION_ONCE == 1);
static_assert(GRAFT_SOUND_PLACED == 1);
static_assert(GRAFT_KIND_OBJECT == 0);
static_assert(GRAFT_KIND_TILE == 1);
static_assert(GRAFT_KIND_SINGLETON == 2);
static_assert(GRAFT_TYPE_INDEXED == 1);
static_assert(GRAFT_TYPE_TOUCHES_TILES == 2);
static_assert(GRAFT_TYPE_ESSENTIAL == 4);
static_assert(GRAFT_TYPE_SOLID == 8);
static_assert(GRAFT_TYPE_STILL == 16);
static_assert(GRAFT_ACTION_HELD == 1);
static_assert(GRAFT_ACTION_PRESSED == 2);
static_assert(GRAFT_SCOPE_LIFE == 0);
static_assert(GRAFT_SCOPE_LEVEL == 1);
static_assert(GRAFT_SCOPE_SAVE == 2);
static_assert(GRAFT_TICKS_PER_SECOND == 60);
static_assert(GRAFT_LIST_ITEMS_OFFSET == 8);
// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression, misc-redundant-expression)

#undef FIXED
#undef GROWS
#undef AT
