#include "backend/window/x11/idle_module.hpp"

#include <boost/config.hpp>
#include <systemd/sd-bus.h>

namespace graft::host {
namespace {

// Closing the connection withdraws the request, so there is no need to wait for its answer.
std::shared_ptr<void> inhibitIdle() {
    sd_bus* bus = nullptr;
    if (sd_bus_open_user(&bus) < 0) {
        return nullptr;
    }
    constexpr const char* service = "org.freedesktop.ScreenSaver";
    sd_bus_call_method_async(bus, nullptr, service, "/org/freedesktop/ScreenSaver", service,
                             "Inhibit", nullptr, nullptr, "ss", "Graft", "Playing a game");
    sd_bus_flush(bus);
    return {bus, sd_bus_close_unref};
}

} // namespace

extern "C" BOOST_SYMBOL_EXPORT const IdleModule graftIdleModule{inhibitIdle};

} // namespace graft::host
