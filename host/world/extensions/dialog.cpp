#include "world/extensions/dialog.hpp"

#include "world/api/api_guards.hpp"
#include "world/dialog/dialog.hpp"

#include <algorithm>
#include <span>

namespace graft::host {
namespace {

std::string dialogText(const char* text) {
    const std::string_view whole = text != nullptr ? text : "";
    if (whole.size() > DialogPage::longestText) {
        throw Error{fmt::format("a text in a dialog may have at most {} bytes: split it into "
                                "several calls of say",
                                DialogPage::longestText)};
    }
    return std::string{whole};
}

DialogPage dialogPageOf(const graft_dialog_step& step) {
    if (step.kind > GRAFT_DIALOG_CUE || (step.kind == GRAFT_DIALOG_CUE && step.row_count != 1)) {
        throw Error{"it added a kind of dialog that the ABI does not have"};
    }
    if (step.row_count > DialogPage::mostOptions) {
        throw Error{fmt::format("a menu or a question may have at most {} rows, not {}",
                                DialogPage::mostOptions, step.row_count)};
    }
    DialogPage page{
        step.kind == GRAFT_DIALOG_MENU, dialogText(step.title), dialogText(step.text), {}};
    for (const graft_dialog_row& row : std::span{step.rows, step.row_count}) {
        page.options.push_back({dialogText(Name{row.name}.text), dialogText(row.label),
                                dialogText(row.value), dialogText(row.help), row.is_disabled == 0});
    }
    if (!page.isMenu && !page.options.empty() &&
        std::ranges::none_of(page.options, &DialogOption::isEnabled)) {
        throw Error{"it asked a question whose every answer is disabled, so the player could not "
                    "go on"};
    }
    return page;
}

void addToDialog(const graft_dialog_step* theirs) noexcept {
    const graft_dialog_step step = received(theirs);
    World* world = withFlags(changing(), step.flags, GRAFT_DIALOG_PAUSES);
    if (world == nullptr) {
        return;
    }
    Runtime& runtime = world->runtime;
    const std::string& plugin = runtime.plugins[runtime.running().plugin];
    if (const TypeInfo& type = *runtime.running().type;
        step.row_count > 0 && !type.handlers.contains(idOf(GRAFT_CHOSEN_MESSAGE))) {
        runtime.warn(type.name +
                     " will not hear what is chosen: give it a handler of graft::Chosen");
    }
    try {
        const auto waiting = std::ranges::count(world->dialog.steps, plugin, &DialogStep::plugin);
        if (static_cast<std::size_t>(waiting) >= DialogState::mostSteps) {
            throw Error{fmt::format("it has more than {} steps of dialog waiting: does it add one "
                                    "in every tick, without asking isOpen?",
                                    DialogState::mostSteps)};
        }
        addDialogStep(*world, {plugin, runtime.running().object, step.flags != 0,
                               step.kind == GRAFT_DIALOG_CUE, dialogPageOf(step)});
    } catch (const Error& error) {
        runtime.blame(error.what());
    }
}

void closeOwnDialog() noexcept {
    if (World* world = changing()) {
        dropDialogSteps(*world, world->runtime.plugins[world->runtime.running().plugin]);
    }
}

std::uint32_t isAnyDialogOpen() noexcept {
    const World* world = reading();
    return world != nullptr && world->dialog.isOpen() ? 1 : 0;
}

} // namespace

const graft_dialog dialogCalls{sizeof(graft_dialog), addToDialog, closeOwnDialog, isAnyDialogOpen};

} // namespace graft::host
