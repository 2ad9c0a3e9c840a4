// Says each thing about the plugins once, when it becomes true.
#pragma once

#include "session/observer.hpp"

#include <set>

namespace graft::host {

class PluginNotifier {
public:
    explicit PluginNotifier(Observer& listener) : observer(listener) {}

    /// Tells of plugins that are new, reloaded, removed, replaced, refused or quarantined.
    /// False if nothing has changed since the last load plan.
    bool announce(const LoadPlan& loadPlan);

    /// A new world repeats the old one's warnings; those are dropped, and so are those that miss a
    /// type of a plugin that is switched off or quarantined.
    void warn(const std::string& text);
    /// After an edit, what is still wrong is worth saying again.
    void forgetWarnings() { warned.clear(); }

private:
    void announceChange(const PluginStatus& entry);

    Observer& observer;
    std::optional<LoadPlan> last;
    std::set<std::string> warned;
};

} // namespace graft::host
