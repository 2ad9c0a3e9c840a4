// What a session tells the world outside it.
#pragma once

#include "session/link/connection.hpp"

namespace graft::host {

enum class Severity { info, warning, fault };

/// A plugin was found at fault.
struct Incident {
    Fault fault;
    PluginPtr culprit;
    LoadPlan loadPlan; ///< as it was, with the culprit in it
    Scenario scenario;
};

class Observer {
public:
    virtual ~Observer() = default;

    /// In words for a player.
    virtual void notice(Severity severity, const std::string& text) = 0;
    /// Each thing once, though recovery runs ticks again. `ticks` have passed since the last call.
    virtual void printed(const std::vector<Printed>& pieces, std::uint32_t ticks) = 0;
    virtual void incident(const Incident& incident) = 0;
};

/// For a world that the player knows nothing of.
struct SilentObserver final : Observer {
    void notice(Severity /*severity*/, const std::string& /*text*/) override {}
    void printed(const std::vector<Printed>& /*pieces*/, std::uint32_t /*ticks*/) override {}
    void incident(const Incident& /*incident*/) override {}
};

} // namespace graft::host
