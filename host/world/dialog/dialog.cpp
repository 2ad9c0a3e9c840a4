#include "world/dialog/dialog.hpp"

#include "world/objects/messages.hpp"
#include "world/objects/objects.hpp"
#include "world/scenes/shot.hpp"

#include <graft/ext/dialog.h>

#include <algorithm>
#include <set>
#include <span>

namespace graft::host {
namespace {

struct StoredDialog {
    std::vector<DialogStep> steps;
    DialogCursor cursor;
};

// A translation is typed in the same time, however long it is.
std::uint32_t typingTicksOf(const DialogPage& page) {
    const auto letters = std::ranges::count_if(
        page.text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xc0U) != 0x80U; });
    return page.isMenu ? 0 : static_cast<std::uint32_t>(letters);
}

bool isPlainSpeech(const DialogStep& step) {
    return !step.page.isMenu && step.page.options.empty();
}

bool mayCancelStep(const DialogStep& step) {
    return step.page.isMenu || isPlainSpeech(step) ||
           std::ranges::any_of(step.page.options, [](const DialogOption& option) {
               return option.isEnabled && option.name == GRAFT_CHOICE_CANCEL;
           });
}

// 0 if it is not in view.
std::int32_t playerFeetOnScreen(World& world) {
    const Slot* player = world.registry.find(world.camera.target);
    const Rect view = world.view();
    const Vec2 feet = player != nullptr ? Rect{player->body().position}.feet() : view.corner();
    return view.contains(feet) ? static_cast<std::int32_t>((feet.y - view.y) * zoomOf(world)) : 0;
}

void openFirstStep(World& world) {
    DialogState& dialog = world.dialog;
    dialog.cursor = {};
    if (dialog.isOpen()) {
        const std::vector<DialogOption>& options = dialog.steps.front().page.options;
        const auto enabled = std::ranges::find_if(options, &DialogOption::isEnabled);
        dialog.cursor.selected =
            enabled != options.end() ? static_cast<std::uint32_t>(enabled - options.begin()) : 0;
        dialog.cursor.playerFeet = playerFeetOnScreen(world);
    }
}

/// The first step's share of one tick.
class DialogTurn {
public:
    explicit DialogTurn(World& played) : world(played), dialog(played.dialog) {
        // The assist is no key that the player holds.
        for (const HeldAction& action : std::exchange(world.actions, {})) {
            (action.id == idOf(GRAFT_INVINCIBLE_ACTION) ? world.actions : taken).push_back(action);
        }
    }

    void run() {
        if (!dialog.steps.front().isCue) {
            followInput();
        }
        // A handler may add another cue, without end.
        for (std::size_t left = dialog.steps.size();
             left > 0 && dialog.isOpen() && dialog.steps.front().isCue; --left) {
            choose(dialog.steps.front().page.options.front().name);
        }
    }

private:
    [[nodiscard]] bool has(std::string_view name, std::uint32_t bit) const {
        return std::ranges::any_of(taken, [&](const HeldAction& action) {
            return action.id == idOf(name) && (action.bits & bit) != 0;
        });
    }

    [[nodiscard]] int directionWith(std::uint32_t bit) const {
        return (has("down", bit) ? 1 : 0) - (has("up", bit) ? 1 : 0);
    }

    void followInput() {
        const DialogStep& step = dialog.steps.front();
        const std::uint32_t typingTicks = typingTicksOf(step.page);
        const bool isTyping = dialog.cursor.age++ < typingTicks;
        // The player may have given one key to two of these. The prompts are what must hold.
        const bool cancels =
            has("cancel", GRAFT_ACTION_PRESSED) && directionWith(GRAFT_ACTION_PRESSED) == 0;
        const bool confirms =
            has("confirm", GRAFT_ACTION_PRESSED) || (has("jump", GRAFT_ACTION_PRESSED) && !cancels);
        if (cancels && !confirms && isPlainSpeech(step)) {
            skipSpeech();
        } else if (isTyping) {
            dialog.cursor.age = confirms || cancels ? typingTicks : dialog.cursor.age;
        } else if (confirms) {
            confirm();
        } else if (cancels && mayCancelStep(step)) {
            play("menu-back");
            choose(GRAFT_CHOICE_CANCEL);
        } else {
            moveSelection(static_cast<std::uint32_t>(step.page.options.size()));
        }
    }

    // Up to the next question or menu. The cues on the way are still sent.
    void skipSpeech() {
        play("menu-back");
        const graft_handle owner = dialog.steps.front().owner;
        for (std::size_t left = dialog.steps.size();
             left > 0 && dialog.isOpen() && dialog.steps.front().owner == owner; --left) {
            if (const DialogStep& step = dialog.steps.front(); step.isCue) {
                choose(step.page.options.front().name);
            } else if (isPlainSpeech(step)) {
                takeStep();
            } else {
                break;
            }
        }
    }

    void confirm() {
        const DialogStep& step = dialog.steps.front();
        const std::vector<DialogOption>& options = step.page.options;
        if (isPlainSpeech(step)) {
            play("menu-move");
            takeStep();
        } else if (!options.empty() && options[dialog.cursor.selected].isEnabled) {
            play("menu-choose");
            choose(options[dialog.cursor.selected].name);
        } else {
            play("thud");
        }
    }

    // As in the game's menus, a key that is held stops at the end, and one pressed there goes
    // round.
    void moveSelection(std::uint32_t count) {
        constexpr std::uint32_t firstRepeat = 21;
        constexpr std::uint32_t repeatEvery = 5;
        DialogCursor& cursor = dialog.cursor;
        const int pressed = directionWith(GRAFT_ACTION_PRESSED);
        const int way = pressed != 0 ? pressed : directionWith(GRAFT_ACTION_HELD);
        if (pressed != 0) {
            cursor.heldTicks = 1;
        } else {
            cursor.heldTicks = way != 0 && cursor.heldTicks > 0 ? cursor.heldTicks + 1 : 0;
        }
        const bool repeats = cursor.heldTicks >= firstRepeat &&
                             (cursor.heldTicks - firstRepeat) % repeatEvery == 0 &&
                             cursor.selected != (way > 0 ? count - 1 : 0);
        if (count > 1 && (pressed != 0 || repeats)) {
            cursor.selected = (cursor.selected + (way > 0 ? 1 : count - 1)) % count;
            play("menu-move");
        }
    }

    DialogStep takeStep() {
        DialogStep step = std::move(dialog.steps.front());
        dialog.steps.erase(dialog.steps.begin());
        openFirstStep(world);
        return step;
    }

    void choose(std::string_view name) {
        graft_name choice = world.runtime.names.intern(name);
        const std::uint32_t selected = dialog.cursor.selected;
        const DialogStep step = takeStep();
        dialog.branchEnd = 0;
        send(world, step.owner, {idOf(GRAFT_CHOSEN_MESSAGE), &choice, sizeof choice});
        const bool hasBranched = std::exchange(dialog.branchEnd, std::nullopt).value_or(0) > 0;
        settle(world);
        if (hasBranched && dialog.isOpen() && step.page.isMenu) {
            const DialogPage& next = dialog.steps.front().page;
            if (next.isMenu && next.title == step.page.title && !next.options.empty()) {
                dialog.cursor.selected =
                    std::min(selected, static_cast<std::uint32_t>(next.options.size() - 1));
            }
        }
    }

    void play(const char* sound) {
        if (world.cues.sounds.size() < Cues::mostSounds) {
            world.cues.sounds.push_back({.sound = {{}, sound}, .tick = world.levelState.tick});
        }
    }

    World& world;
    DialogState& dialog;
    std::vector<HeldAction> taken;
};

} // namespace

void addDialogStep(World& world, DialogStep step) {
    DialogState& dialog = world.dialog;
    const std::size_t place = dialog.branchEnd ? (*dialog.branchEnd)++ : dialog.steps.size();
    dialog.steps.insert(dialog.steps.begin() + static_cast<std::ptrdiff_t>(place), std::move(step));
    if (place == 0) {
        openFirstStep(world);
    }
}

void dropDialogSteps(World& world, const std::string& plugin) {
    DialogState& dialog = world.dialog;
    const auto isDropped = [&](const DialogStep& step) { return step.plugin == plugin; };
    const bool dropsFirst = dialog.isOpen() && isDropped(dialog.steps.front());
    if (dialog.branchEnd) {
        *dialog.branchEnd -= static_cast<std::size_t>(
            std::ranges::count_if(std::span{dialog.steps}.first(*dialog.branchEnd), isDropped));
    }
    std::erase_if(dialog.steps, isDropped);
    if (dropsFirst) {
        openFirstStep(world);
    }
}

void updateDialog(World& world) {
    if (world.dialog.isOpen()) {
        DialogTurn{world}.run();
    }
}

std::optional<DialogView> dialogViewOf(const World& world) {
    const DialogState& dialog = world.dialog;
    if (!dialog.isOpen() || dialog.steps.front().isCue) {
        return std::nullopt;
    }
    const DialogStep& step = dialog.steps.front();
    return DialogView{step.page,
                      dialog.cursor.selected,
                      dialog.cursor.age,
                      typingTicksOf(step.page),
                      dialog.cursor.playerFeet,
                      mayCancelStep(step)};
}

std::string captureDialog(const World& world) {
    return world.dialog.isOpen()
               ? wire::encode(StoredDialog{world.dialog.steps, world.dialog.cursor})
               : std::string{};
}

void restoreDialog(World& world, std::string_view bytes) {
    auto [steps, cursor] = wire::decode<StoredDialog>(bytes);
    wire::Reader::require(!steps.empty() &&
                          cursor.selected < std::max<std::size_t>(steps[0].page.options.size(), 1));
    std::set<std::string> absent;
    for (const DialogStep& step : steps) {
        wire::Reader::require(!step.isCue || step.page.options.size() == 1);
        if (std::ranges::count(world.runtime.plugins, step.plugin) == 0) {
            absent.insert(step.plugin);
        }
    }
    world.dialog = {std::move(steps), cursor, std::nullopt};
    // Nobody could act on the answers.
    for (const std::string& plugin : absent) {
        dropDialogSteps(world, plugin);
    }
}

} // namespace graft::host
