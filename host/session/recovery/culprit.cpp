#include "session/recovery/culprit.hpp"

#include "world/influence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace graft::host {
namespace {

using Plugins = std::vector<PluginPtr>;

// Runs the scenario in a new world.
std::optional<Fault> faultIn(PluginSet pluginSet, const LinkOptions& options,
                             const Scenario& scenario) {
    try {
        Connection{pluginSet, options}.play(scenario);
        return std::nullopt;
    } catch (const Fault& fault) {
        return fault;
    }
}

Scenario prolongedScenario(Scenario scenario) {
    scenario.route.inputs = prolonged(std::move(scenario.route.inputs));
    const bool wasDrawn = std::erase_if(scenario.then, isA<requests::Draw>) > 0;
    scenario.renders = scenario.renders || wasDrawn;
    return scenario;
}

PluginSet without(PluginSet pluginSet, std::span<const PluginPtr> plugins) {
    for (const PluginPtr& plugin : plugins) {
        pluginSet.mark(plugin, LoadState::quarantined, {});
    }
    return pluginSet;
}

bool givesExtremeProperty(const Level& level, const std::string& type) {
    return std::ranges::any_of(level.prefabs, [&](const Prefab& prefab) {
        return prefab.type == type &&
               std::ranges::any_of(prefab.properties, isExtreme, &NamedValue::value);
    });
}

class Investigation {
public:
    Investigation(const PluginSet& plugins, const LinkOptions& link, const Inquiry& asked)
        : pluginSet(plugins), options(link), inquiry(asked), fault(asked.fault),
          loadPlan(plugins.loadPlan()), running(loadedPlugin(plugins, fault.plugin)) {}

    Findings run() {
        const bool isMod = running && !running->isShipped;
        const bool isDelayed = isMod && fault.kind == Fault::Kind::corruption &&
                               !otherMods(false).empty() && hasHiddenCause();
        const Plugins suspects = otherMods(isMod && !isDelayed);
        if (!suspects.empty() || (!isMod && inquiry.mayBeLeftOver)) {
            if (std::optional<Findings> findings = tryWithout(suspects)) {
                return std::move(*findings);
            }
        }
        if (running && fault.kind != Fault::Kind::corruption && (isMod || suspects.empty())) {
            return against(running, inquiry.scenarios[inquiry.shown]);
        }
        if (const Scenario* scenario = reproduction()) {
            // The mods have been tried more thoroughly than `findCulprit` would.
            return against(running && !isMod ? running
                                             : findCulprit(pluginSet, options, *scenario, fault),
                           *scenario);
        }
        const bool isExcused = running && !isMod && inquiry.excusesShipped;
        return against(isExcused ? nullptr : running, inquiry.scenarios[inquiry.shown]);
    }

private:
    [[nodiscard]] Findings against(const PluginPtr& culprit, const Scenario& scenario) const {
        return culprit ? Findings{{{fault, culprit, loadPlan, scenario}}} : Findings{};
    }

    // In load order. Leaving out one that the running plugin needs would prove nothing.
    [[nodiscard]] Plugins otherMods(bool needsEvidence) const {
        Plugins mods;
        for (std::size_t i = 0; i < loadPlan.loadOrder.size(); ++i) {
            const PluginPtr& plugin = loadPlan.loadOrder[i];
            if (!plugin->isShipped && (!needsEvidence || fault.suspects.has(i)) &&
                (!running || loadedPlugin(without(pluginSet, {&plugin, 1}), fault.plugin))) {
                mods.push_back(plugin);
            }
        }
        return mods;
    }

    // The first scenario that faults with every plugin in it; null if none does.
    const Scenario* reproduction() {
        if (!reproduced) {
            const auto found = std::ranges::find_if(inquiry.scenarios, [&](const Scenario& tried) {
                return faultIn(pluginSet, options, tried).has_value();
            });
            reproduced = found != inquiry.scenarios.end() ? &*found : nullptr;
        }
        return *reproduced;
    }

    // The last snapshot lacks it, as it does a stray write.
    bool hasHiddenCause() {
        return reproduction() != nullptr && reproduction() != inquiry.scenarios.data();
    }

    // Whether the scenario still fails with these left out, and with what they had spawned gone.
    [[nodiscard]] std::optional<Fault> recurrence(const Plugins& out,
                                                  const Scenario& scenario) const {
        Scenario trial = prolongedScenario(scenario);
        trial.discardsOffspring = true;
        std::optional<Fault> found = faultIn(without(pluginSet, out), options, trial);
        const std::size_t length = std::max<std::size_t>(scenario.route.inputs.size(), 1);
        return found && (found->ticksDone < length || isSameFault(*found, fault)) ? found
                                                                                  : std::nullopt;
    }

    // Goes ever further back, since the cause may have lain in the world for long.
    std::optional<Findings> tryWithout(const Plugins& suspects) {
        const LevelPtr& level = inquiry.scenarios.front().level;
        // From further back the player might just miss the object, and a mod would seem the cause.
        const bool isLevelSuspect =
            level && givesExtremeProperty(level->level, fault.type) && otherMods(true).empty();
        for (const Scenario& scenario : inquiry.scenarios) {
            if (!recurrence(suspects, scenario)) {
                if (Findings findings = narrowDown(suspects, scenario);
                    !findings.incidents.empty()) {
                    return findings;
                }
            } else if (isLevelSuspect || scenario.route.start.snapshot.empty()) {
                return std::nullopt;
            }
        }
        if ((!running || running->isShipped) && inquiry.mayBeLeftOver &&
            reproduction() != nullptr) {
            return Findings{{}, true};
        }
        return std::nullopt;
    }

    // The scenario passes with all the suspects out. Of two that fail only together, the one that
    // is let in last is blamed, so those with evidence against them come last.
    [[nodiscard]] Findings narrowDown(Plugins suspects, const Scenario& scenario) const {
        const PluginSet unsuspected = without(pluginSet, otherMods(true));
        std::stable_partition(suspects.begin(), suspects.end(), [&](const PluginPtr& plugin) {
            return loadedPlugin(unsuspected, plugin->manifest.name) != nullptr;
        });
        Findings findings{{}, true};
        Plugins out = suspects;
        bisect(suspects, out, scenario, findings);
        return findings;
    }

    // Takes from `out` those of the group that do no harm, halving it where there is some.
    void bisect(std::span<const PluginPtr> group, Plugins& out, const Scenario& scenario,
                Findings& findings) const {
        if (group.empty()) {
            return;
        }
        Plugins rest = out;
        std::erase_if(rest, [&](const PluginPtr& p) { return std::ranges::count(group, p) > 0; });
        if (const std::optional<Fault> found = recurrence(rest, scenario); !found) {
            out = std::move(rest);
        } else if (group.size() == 1) {
            const bool isTheOne = findings.incidents.empty() && isSameFault(*found, fault);
            findings.incidents.push_back(
                isTheOne
                    ? Incident{fault, group.front(), loadPlan, inquiry.scenarios[inquiry.shown]}
                    : Incident{*found, group.front(), without(pluginSet, rest).loadPlan(),
                               prolongedScenario(scenario)});
        } else {
            bisect(group.first(group.size() / 2), out, scenario, findings);
            bisect(group.subspan(group.size() / 2), out, scenario, findings);
        }
    }

    const PluginSet& pluginSet;
    const LinkOptions& options;
    const Inquiry& inquiry;
    const Fault& fault;
    LoadPlan loadPlan;
    PluginPtr running;
    std::optional<const Scenario*> reproduced; ///< once it has been sought
};

} // namespace

PluginPtr loadedPlugin(const PluginSet& pluginSet, const std::string& name) {
    return findPlugin(pluginSet.loadPlan().loadOrder, name);
}

PluginPtr findCulprit(const PluginSet& pluginSet, const LinkOptions& options,
                      const Scenario& scenario, const Fault& fault) {
    PluginPtr running = loadedPlugin(pluginSet, fault.plugin);
    // Dependents come before what they need, since leaving that out leaves them out too.
    std::vector<PluginPtr> suspects = pluginSet.loadPlan().loadOrder;
    std::reverse(suspects.begin(), suspects.end());
    // Leaving out the hero cures many a fault that is not the hero's, so mods come first.
    const auto shipped = std::stable_partition(suspects.begin(), suspects.end(),
                                               [](const PluginPtr& p) { return !p->isShipped; });
    if (running) {
        suspects.erase(shipped, suspects.end());
        std::stable_partition(suspects.begin(), suspects.end(),
                              [&](const PluginPtr& plugin) { return plugin == running; });
        if (suspects.size() == 1 && suspects.front() == running) {
            return running; // it would be blamed whatever the trial showed
        }
    }
    for (const PluginPtr& suspect : suspects) {
        if (!faultIn(without(pluginSet, {&suspect, 1}), options, scenario)) {
            return suspect;
        }
    }
    return running;
}

Findings investigate(const PluginSet& pluginSet, const LinkOptions& options,
                     const Inquiry& inquiry) {
    return Investigation{pluginSet, options, inquiry}.run();
}

std::vector<Input> prolonged(std::vector<Input> inputs) {
    Input held = inputs.empty() ? Input{} : inputs.back();
    for (Action& action : held) {
        action.pressed = false;
    }
    inputs.insert(inputs.end(), 2 * GRAFT_TICKS_PER_SECOND, held);
    return inputs;
}

bool isSameFault(const Fault& a, const Fault& b) {
    return a.plugin == b.plugin && a.cause == b.cause;
}

std::string reasonFor(const Fault& fault, const PluginPtr& culprit) {
    const std::string place =
        fault.type.empty() ? fault.callback : fmt::format("{} of {}", fault.callback, fault.type);
    if (fault.plugin == culprit->manifest.name) {
        return fmt::format("{}, in {}", fault.cause, place);
    }
    return fmt::format("the game fails with it and not without it ({}: {})",
                       fault.plugin.empty() ? "outside any callback" : "in '" + fault.plugin + "'",
                       fault.cause);
}

} // namespace graft::host
