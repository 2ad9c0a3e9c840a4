// One of SDL's virtual joysticks, which stands in for a device that has been plugged in.
#pragma once

#include <SDL.h>

#include <array>
#include <string>

namespace graft::host {

class VirtualPad {
public:
    /// One of type GAMECONTROLLER has its buttons and axes in the order of SDL's enums.
    explicit VirtualPad(Uint16 vendor = 0x045e, Uint16 product = 0x028e,
                        SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER) {
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = static_cast<Uint16>(type);
        const bool isKnown = type == SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        description.naxes = isKnown ? SDL_CONTROLLER_AXIS_MAX : 32;
        description.nbuttons = isKnown ? SDL_CONTROLLER_BUTTON_MAX : 200;
        description.nhats = isKnown ? 0 : 4;
        description.vendor_id = vendor;
        description.product_id = product;
        description.name = "Test pad";
        description.userdata = this;
        description.Rumble = [](void* self, Uint16 low, Uint16) {
            static_cast<VirtualPad*>(self)->motor = low;
            return 0;
        };
        joystick = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() {
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == number()) {
                SDL_JoystickDetachVirtual(index);
            }
        }
        SDL_JoystickClose(joystick);
    }

    void set(int button, bool isDown) {
        SDL_JoystickSetVirtualButton(joystick, button, isDown ? SDL_PRESSED : SDL_RELEASED);
    }
    void setHat(int hat, int directions) {
        SDL_JoystickSetVirtualHat(joystick, hat, static_cast<Uint8>(directions));
    }
    void tilt(int axis, float position) {
        SDL_JoystickSetVirtualAxis(joystick, axis,
                                   static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    }

    [[nodiscard]] int number() const { return SDL_JoystickInstanceID(joystick); }
    [[nodiscard]] std::string guid() const {
        std::array<char, 33> text{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), text.data(), text.size());
        return text.data();
    }

    int motor = 0;

private:
    SDL_Joystick* joystick = nullptr;
};

} // namespace graft::host
