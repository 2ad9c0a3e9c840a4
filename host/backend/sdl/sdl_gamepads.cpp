#include "backend/sdl/sdl_devices.hpp"
#include "backend/sdl/subsystem.hpp"
#include "backend/sdl/system.hpp"
#include "input/rest_filter.hpp"

#include <SDL.h>

#include <algorithm>
#include <array>
#include <map>
#include <string_view>
#include <utility>

namespace graft::host {
namespace {

struct PadControl {
    const char* key = nullptr;
    SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
    SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;

    [[nodiscard]] bool isAxis() const { return axis != SDL_CONTROLLER_AXIS_INVALID; }
};

constexpr auto padControls = std::to_array<PadControl>({
    {"PadA", SDL_CONTROLLER_BUTTON_A},
    {"PadB", SDL_CONTROLLER_BUTTON_B},
    {"PadX", SDL_CONTROLLER_BUTTON_X},
    {"PadY", SDL_CONTROLLER_BUTTON_Y},
    {"PadBack", SDL_CONTROLLER_BUTTON_BACK},
    {"PadStart", SDL_CONTROLLER_BUTTON_START},
    {"PadLeftShoulder", SDL_CONTROLLER_BUTTON_LEFTSHOULDER},
    {"PadRightShoulder", SDL_CONTROLLER_BUTTON_RIGHTSHOULDER},
    {"PadLeftStick", SDL_CONTROLLER_BUTTON_LEFTSTICK},
    {"PadRightStick", SDL_CONTROLLER_BUTTON_RIGHTSTICK},
    {"DpadX-", SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    {"DpadX+", SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    {"DpadY-", SDL_CONTROLLER_BUTTON_DPAD_UP},
    {"DpadY+", SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    {.key = "StickX", .axis = SDL_CONTROLLER_AXIS_LEFTX},
    {.key = "StickY", .axis = SDL_CONTROLLER_AXIS_LEFTY},
    {.key = "PadLeftTrigger", .axis = SDL_CONTROLLER_AXIS_TRIGGERLEFT},
    {.key = "PadRightTrigger", .axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
});

/// SDL's database has two lines for such a pad, between which a hint chooses.
bool hasNintendoLetters(SDL_GameController* pad) {
    const std::unique_ptr<char, decltype(&SDL_free)> mapping{SDL_GameControllerMapping(pad),
                                                             SDL_free};
    return mapping != nullptr &&
           std::string_view{mapping.get()}.find(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) !=
               std::string_view::npos;
}

PadModel modelOf(SDL_GameController* pad) {
    constexpr std::pair<Uint16, Uint16> steamDeck{0x28de, 0x1205};
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_XBOXONE:
        return PadModel::xboxOne;
    case SDL_CONTROLLER_TYPE_PS3:
        return PadModel::playStation3;
    case SDL_CONTROLLER_TYPE_PS4:
        return PadModel::playStation4;
    case SDL_CONTROLLER_TYPE_PS5:
        return PadModel::playStation5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
        return PadModel::nintendo;
    default:
        break;
    }
    if (std::pair{SDL_GameControllerGetVendor(pad), SDL_GameControllerGetProduct(pad)} ==
        steamDeck) {
        return PadModel::steamDeck;
    }
    return hasNintendoLetters(pad) ? PadModel::nintendo : PadModel::xbox360;
}

class SdlPad {
public:
    explicit SdlPad(SDL_GameController* opened) : pad(opened, SDL_GameControllerClose) {}

    [[nodiscard]] SDL_GameController* get() const { return pad.get(); }

    /// By state and not by SDL's events, which say nothing of an axis until it moves.
    void read(int number, RestFilter::Time now, std::vector<WindowEvent>& events) {
        using Kind = WindowEvent::Kind;
        for (std::size_t i = 0; i < padControls.size(); ++i) {
            const PadControl& control = padControls[i];
            if (!hasReported(control)) {
                continue;
            }
            const float value = filters[i].apply(readingOf(control), now);
            if (std::exchange(values[i], value) == value) {
                continue;
            }
            const Kind ofButton = value > 0 ? Kind::keyPressed : Kind::keyReleased;
            events.push_back(
                {control.isAxis() ? Kind::axisMoved : ofButton, control.key, number, value});
        }
    }

private:
    /// Until a pad's first report SDL reads its axes as 0, wherever they rest.
    [[nodiscard]] bool hasReported(const PadControl& control) const {
        const SDL_GameControllerButtonBind source =
            control.isAxis() ? SDL_GameControllerGetBindForAxis(get(), control.axis)
                             : SDL_GameControllerGetBindForButton(get(), control.button);
        return source.bindType != SDL_CONTROLLER_BINDTYPE_AXIS ||
               SDL_JoystickGetAxisInitialState(SDL_GameControllerGetJoystick(get()),
                                               source.value.axis, nullptr) == SDL_TRUE;
    }

    [[nodiscard]] float readingOf(const PadControl& control) const {
        if (!control.isAxis()) {
            return SDL_GameControllerGetButton(get(), control.button);
        }
        const float steps = SDL_GameControllerGetAxis(get(), control.axis);
        return std::max(steps / SDL_JOYSTICK_AXIS_MAX, -1.F);
    }

    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> pad;
    std::array<RestFilter, padControls.size()> filters;
    std::array<float, padControls.size()> values{};
};

class SdlGamepads final : public Gamepads {
public:
    explicit SdlGamepads(OnUnknown listener) : onUnknown(std::move(listener)) {}

    [[nodiscard]] std::string platform() const override { return SDL_GetPlatform(); }

    void addMapping(const std::string& line) override {
        SDL_GameControllerAddMapping(line.c_str());
    }

    std::vector<WindowEvent> poll(RestFilter::Time now) override {
        std::vector<WindowEvent> events;
        bool isAnyNew = std::exchange(isFirstPoll, false);
        dispatchDeviceMessages();
        for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_CONTROLLERDEVICEADDED) {
                isAnyNew = true;
            } else if (event.type == SDL_JOYDEVICEREMOVED) {
                close(event.jdevice.which, events);
            } else if (event.type == SDL_JOYBUTTONDOWN) {
                reportIfUnknown(event.jbutton.which);
            }
        }
        for (auto& [number, pad] : pads) {
            pad.read(number, now, events);
        }
        for (int index = 0; isAnyNew && index < SDL_NumJoysticks(); ++index) {
            open(index, events);
        }
        return events;
    }

    [[nodiscard]] bool isAnyPlugged() const override { return !pads.empty(); }

    void rumble(const Rumble& rumble) override {
        if (const auto found = pads.find(rumble.pad); found != pads.end()) {
            const auto speed = static_cast<Uint16>(rumble.strength * SDL_MAX_UINT16);
            SDL_GameControllerRumble(found->second.get(), speed, speed,
                                     static_cast<Uint32>(rumble.length.count()));
        }
    }

private:
    using Joystick = std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)>;

    void open(int index, std::vector<WindowEvent>& events) {
        const SDL_JoystickID number = SDL_JoystickGetDeviceInstanceID(index);
        if (pads.contains(number)) {
            return;
        }
        if (SDL_IsGameController(index) == SDL_FALSE) {
            unknown.try_emplace(number, Joystick{SDL_JoystickOpen(index), SDL_JoystickClose});
        } else if (SDL_GameController* pad = SDL_GameControllerOpen(index)) {
            unknown.erase(number);
            pads.try_emplace(number, pad);
            events.push_back(
                {.kind = WindowEvent::Kind::padPlugged, .device = number, .model = modelOf(pad)});
        }
    }

    void close(SDL_JoystickID number, std::vector<WindowEvent>& events) {
        unknown.erase(number);
        if (pads.erase(number) > 0) {
            events.push_back({.kind = WindowEvent::Kind::padUnplugged, .device = number});
        }
    }

    // Not when it is plugged in, or a wheel or a mouse would bring a message at every start.
    void reportIfUnknown(SDL_JoystickID number) {
        const auto found = unknown.find(number);
        if (found == unknown.end() || found->second == nullptr) {
            return;
        }
        const Joystick joystick = std::move(found->second);
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick.get()), guid.data(), guid.size());
        const char* name = SDL_JoystickName(joystick.get());
        onUnknown(name != nullptr ? name : "", guid.data());
    }

    SdlSubsystem subsystem{SDL_INIT_GAMECONTROLLER};
    OnUnknown onUnknown;
    std::map<SDL_JoystickID, SdlPad> pads;
    std::map<SDL_JoystickID, Joystick> unknown; ///< null once it has been reported
    bool isFirstPoll = true;
};

} // namespace

std::unique_ptr<Gamepads> openSdlGamepads(Gamepads::OnUnknown onUnknown) {
    return std::make_unique<SdlGamepads>(std::move(onUnknown));
}

} // namespace graft::host
