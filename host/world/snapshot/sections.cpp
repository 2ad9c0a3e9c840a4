#include "world/snapshot/sections.hpp"

#include "world/dialog/dialog.hpp"
#include "world/extensions/settings.hpp"
#include "world/players/roster.hpp"
#include "world/scenes/controls.hpp"
#include "world/scenes/hiding.hpp"
#include "world/scenes/shot.hpp"
#include "world/snapshot/saved.hpp"

#include <algorithm>

namespace graft::host {
namespace {

struct SectionKind {
    std::string_view name;
    /// Empty while the feature is not in use.
    std::string (*capture)(const World& world);
    /// It checks what it reads, and throws wire::Malformed.
    void (*restore)(World& world, std::string_view bytes);
    bool affectsPlay = true;
};

const std::vector<SectionKind> sectionKinds{
    {"screen", captureScreenEffects, restoreScreenEffects},
    {"controls", captureControls, restoreControls},
    {pausedTicksSection, capturePausedTicks, restorePausedTicks},
    {"shot", captureShot, restoreShot},
    {"hidden", captureHidden, restoreHidden},
    {"savedState", captureSavedState, restoreSavedState},
    {"settings", captureSettings, restoreSettings},
    {"dialog", captureDialog, restoreDialog},
    {"players", captureParty, restoreParty},
    {"sheetClocks", captureSheetClocks, restoreSheetClocks, false},
    {"offset", captureOffset, restoreOffset, false},
};

} // namespace

std::vector<Section> captureSections(const World& world) {
    std::vector<Section> sections;
    for (const SectionKind& kind : sectionKinds) {
        if (std::string bytes = kind.capture(world); !bytes.empty()) {
            sections.push_back({std::string{kind.name}, std::move(bytes)});
        }
    }
    return sections;
}

bool isOnlyForPictures(const Section& section) {
    const auto kind = std::ranges::find(sectionKinds, section.name, &SectionKind::name);
    return kind != sectionKinds.end() && !kind->affectsPlay;
}

void restoreSections(World& world, const std::vector<Section>& sections) {
    for (const Section& section : sections) {
        const auto kind = std::ranges::find(sectionKinds, section.name, &SectionKind::name);
        wire::Reader::require(kind != sectionKinds.end());
        kind->restore(world, section.bytes);
    }
}

} // namespace graft::host
