// The layout and the constants of the extensions of 1.1, on a 64-bit system. As in layout.hpp, no
// line may change.
#pragma once

#include <graft/ext/actions.h>
#include <graft/ext/dialog.h>
#include <graft/ext/files.h>
#include <graft/ext/lights.h>
#include <graft/ext/objects.h>
#include <graft/ext/players.h>
#include <graft/ext/saves.h>
#include <graft/ext/scenes.h>
#include <graft/ext/settings.h>
#include <graft/ext/sheets.h>
#include <graft/ext/text.h>

#include <cstddef>
#include <string_view>

// NOLINTBEGIN(bugprone-macro-parentheses, bugprone-sizeof-expression, misc-redundant-expression)
#define FIXED(Struct, bytes) static_assert(sizeof(Struct) == bytes, "this struct may never change")
#define AT(Struct, member, offset, bytes)                                                          \
    static_assert(offsetof(Struct, member) == offset && sizeof(Struct::member) == bytes,           \
                  "add members only at the end")
#define AT_LEAST(Struct, bytes) static_assert(sizeof(Struct) >= bytes, "it may only grow")

AT_LEAST(graft_actions, 16);
AT(graft_actions, size, 0, 4);
AT(graft_actions, add, 8, 8);

FIXED(graft_dialog_row, 48);
AT(graft_dialog_row, name, 0, 16);
AT(graft_dialog_row, label, 16, 8);
AT(graft_dialog_row, value, 24, 8);
AT(graft_dialog_row, help, 32, 8);
AT(graft_dialog_row, is_disabled, 40, 4);
AT(graft_dialog_row, unused, 44, 4);

AT_LEAST(graft_dialog_step, 40);
AT(graft_dialog_step, size, 0, 4);
AT(graft_dialog_step, kind, 4, 4);
AT(graft_dialog_step, title, 8, 8);
AT(graft_dialog_step, text, 16, 8);
AT(graft_dialog_step, rows, 24, 8);
AT(graft_dialog_step, row_count, 32, 4);
AT(graft_dialog_step, flags, 36, 4);

AT_LEAST(graft_dialog, 32);
AT(graft_dialog, size, 0, 4);
AT(graft_dialog, add, 8, 8);
AT(graft_dialog, close, 16, 8);
AT(graft_dialog, is_open, 24, 8);

AT_LEAST(graft_files, 16);
AT(graft_files, size, 0, 4);
AT(graft_files, read, 8, 8);

AT_LEAST(graft_light, 32);
AT(graft_light, size, 0, 4);
AT(graft_light, flags, 4, 4);
AT(graft_light, center, 8, 8);
AT(graft_light, radius, 16, 4);
AT(graft_light, softness, 20, 4);
AT(graft_light, color, 24, 4);
AT(graft_light, reserved, 28, 4);

AT_LEAST(graft_lights, 40);
AT(graft_lights, size, 0, 4);
AT(graft_lights, darkness, 8, 8);
AT(graft_lights, light, 16, 8);
AT(graft_lights, flash, 24, 8);
AT(graft_lights, fade, 32, 8);

AT_LEAST(graft_objects, 40);
AT(graft_objects, size, 0, 4);
AT(graft_objects, set_property, 8, 8);
AT(graft_objects, set_list, 16, 8);
AT(graft_objects, set_hidden, 24, 8);
AT(graft_objects, is_hidden, 32, 8);

AT_LEAST(graft_players, 48);
AT(graft_players, size, 0, 4);
AT(graft_players, mark_per_player, 8, 8);
AT(graft_players, present, 16, 8);
AT(graft_players, hero, 24, 8);
AT(graft_players, owner, 32, 8);
AT(graft_players, is_down, 40, 8);

AT_LEAST(graft_saves, 24);
AT(graft_saves, size, 0, 4);
AT(graft_saves, mark_field, 8, 8);
AT(graft_saves, mark_flag, 16, 8);

AT_LEAST(graft_scenes, 120);
AT(graft_scenes, size, 0, 4);
AT(graft_scenes, take_controls, 8, 8);
AT(graft_scenes, release_controls, 16, 8);
AT(graft_scenes, hold_action, 24, 8);
AT(graft_scenes, pause, 32, 8);
AT(graft_scenes, resume, 40, 8);
AT(graft_scenes, keep_running, 48, 8);
AT(graft_scenes, move_camera, 56, 8);
AT(graft_scenes, zoom_camera, 64, 8);
AT(graft_scenes, release_camera, 72, 8);
AT(graft_scenes, offset_camera, 80, 8);
AT(graft_scenes, controls_holder, 88, 8);
AT(graft_scenes, is_paused, 96, 8);
AT(graft_scenes, is_camera_moving, 104, 8);
AT(graft_scenes, visible_area, 112, 8);

FIXED(graft_setting_choice, 16);
AT(graft_setting_choice, name, 0, 8);
AT(graft_setting_choice, label, 8, 8);

AT_LEAST(graft_setting, 88);
AT(graft_setting, size, 0, 4);
AT(graft_setting, kind, 4, 4);
AT(graft_setting, name, 8, 8);
AT(graft_setting, label, 16, 8);
AT(graft_setting, help, 24, 8);
AT(graft_setting, default_number, 32, 8);
AT(graft_setting, least, 40, 8);
AT(graft_setting, most, 48, 8);
AT(graft_setting, step, 56, 8);
AT(graft_setting, default_choice, 64, 8);
AT(graft_setting, choices, 72, 8);
AT(graft_setting, choice_count, 80, 4);
AT(graft_setting, reserved, 84, 4);

AT_LEAST(graft_settings, 40);
AT(graft_settings, size, 0, 4);
AT(graft_settings, add, 8, 8);
AT(graft_settings, is_on, 16, 8);
AT(graft_settings, number, 24, 8);
AT(graft_settings, choice, 32, 8);

AT_LEAST(graft_sheets, 24);
AT(graft_sheets, size, 0, 4);
AT(graft_sheets, add_sheet, 8, 8);
AT(graft_sheets, add_timed_animation, 16, 8);

AT_LEAST(graft_text, 16);
AT(graft_text, size, 0, 4);
AT(graft_text, measure, 8, 8);

static_assert(GRAFT_DIALOG_SPEECH == 0U);
static_assert(GRAFT_DIALOG_MENU == 1U);
static_assert(GRAFT_DIALOG_CUE == 2U);
static_assert(GRAFT_DIALOG_PAUSES == 1U);
static_assert(GRAFT_FILE_TEXT == 1U);
static_assert(GRAFT_DRAW_ADD == 256U);
static_assert(GRAFT_DRAW_MULTIPLY == 512U);
static_assert(GRAFT_DARKNESS_LAYER == 150U);
static_assert(GRAFT_FADE_LAYER == 190U);
static_assert(GRAFT_MOST_LIGHTS == 4096U);
static_assert(GRAFT_MOST_PLAYERS == 4U);
static_assert(GRAFT_NO_PLAYER == 4294967294U);
static_assert(GRAFT_PLAYER_LIMIT == 32U);
static_assert(GRAFT_ALL_PLAYERS == 4294967295U);
static_assert(GRAFT_SETTING_SWITCH == 1U);
static_assert(GRAFT_SETTING_NUMBER == 2U);
static_assert(GRAFT_SETTING_CHOICE == 3U);
static_assert(std::string_view{GRAFT_EXT_ACTIONS} == "graft.actions");
static_assert(std::string_view{GRAFT_EXT_DIALOG} == "graft.dialog");
static_assert(std::string_view{GRAFT_CHOSEN_MESSAGE} == "graft.chosen");
static_assert(std::string_view{GRAFT_CHOICE_CANCEL} == "cancel");
static_assert(std::string_view{GRAFT_EXT_FILES} == "graft.files");
static_assert(std::string_view{GRAFT_EXT_LIGHTS} == "graft.lights");
static_assert(std::string_view{GRAFT_EXT_OBJECTS} == "graft.objects");
static_assert(std::string_view{GRAFT_EXT_PLAYERS} == "graft.players");
static_assert(std::string_view{GRAFT_HERO_RESET} == "graft.heroReset");
static_assert(std::string_view{GRAFT_EXT_SAVES} == "graft.saves");
static_assert(std::string_view{GRAFT_LEVEL_FINISHED} == "graft.levelFinished");
static_assert(std::string_view{GRAFT_EXT_SCENES} == "graft.scenes");
static_assert(std::string_view{GRAFT_EXT_SETTINGS} == "graft.settings");
static_assert(std::string_view{GRAFT_SETTING_CHANGED} == "graft.settingChanged");
static_assert(std::string_view{GRAFT_EXT_SHEETS} == "graft.sheets");
static_assert(std::string_view{GRAFT_EXT_TEXT} == "graft.text");
// NOLINTEND(bugprone-macro-parentheses, bugprone-sizeof-expression, misc-redundant-expression)

#undef FIXED
#undef AT
#undef AT_LEAST
