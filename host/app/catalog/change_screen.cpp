// Shows what a change to the mods would do, asks, and then shows its progress or its failure.
#include "app/catalog/screens.hpp"
#include "app/ui/button_group.hpp"
#include "app/ui/notice_list.hpp"
#include "app/ui/text_page.hpp"
#include "catalog/descriptions.hpp"
#include "catalog/index_file.hpp"
#include "catalog/installer.hpp"
#include "os/stop_request.hpp"

#include <cmath>

namespace graft::host {
namespace {

class ModChangeScreen final : public Screen {
public:
    ModChangeScreen(ScreenContext& shared, ModBrowser& mods)
        : Screen(shared), browser(mods), task(std::move(mods.task)),
          step(task.plan ? Step::planning : Step::working) {}

    void leave() override {
        if (task.work) {
            task.work->stop.request_stop();
        }
    }

    void draw(Overlay& overlay) const override {
        drawBackground(overlay, tr("Choose"));
        drawLeafyPanel(overlay, panel);
        drawRibbon(overlay, {menuPage.w / 2, panel.y - 7}, task.heading);
        if (step == Step::planning || step == Step::working) {
            drawProgress(overlay);
        } else {
            page.draw(overlay);
        }
        buttons.draw(overlay);
    }

private:
    enum class Step { planning, asking, working, failed };

    [[nodiscard]] bool ignoresKeysAtFirst() const override { return task.isOffer; }

    // Work closes the screen when it ends, since it may be past the point where it can stop.
    void goBack() override {
        if (step == Step::working) {
            task.work->stop.request_stop();
        } else {
            Screen::goBack();
        }
    }

    void layOut() override {
        try {
            advance();
        } catch (const Stopped&) {
            context.navigator.close();
        } catch (const std::exception& error) {
            page.clear();
            page.add(font(), asSentence(plainLine(error.what(), 4000)), colors::peach);
            page.add(font(), tr("Nothing was changed."), colors::mist);
            step = Step::failed;
        }
        const bool hasText = step == Step::asking || step == Step::failed;
        const float lines =
            hasText ? std::clamp(static_cast<float>(page.lineCount()), 2.0F, 11.0F) : 2;
        const float height = lines * TextPage::lineHeight + 40;
        panel = {10, std::floor(87 - height / 2), 300, height};
        page.area = {21, panel.y + 15, 270, lines * TextPage::lineHeight};
        const auto at = [&](float x) {
            return Rect{x, panel.bottom() - 20, 80, ButtonGroup::height};
        };
        const auto back = [this] { goBack(); };
        if (step == Step::asking) {
            buttons.set(
                {{at(75), change().removal ? tr("Remove") : tr("Install"), [this] { start(); }},
                 {at(165), task.isOffer ? tr("Not now") : tr("Cancel"), back}});
        } else {
            buttons.set({{at(120), step == Step::failed ? tr("Back") : tr("Cancel"), back}});
        }
    }

    void advance() {
        if (step == Step::planning && task.plan->isDone()) {
            explain();
        } else if (step == Step::working && task.work->isDone() && task.work->result()) {
            finish();
        } else if (step == Step::asking && task.isOffer &&
                   std::ranges::all_of(change().installs, [&](const Installation& install) {
                       return !install.replaced && !install.takesShippedName &&
                              findPlugin(view().loadPlan.loadOrder, install.name()) != nullptr;
                   })) {
            context.navigator.close(); // they have come by another way
        }
    }

    [[nodiscard]] const ModChange& change() const { return task.plan->result(); }

    void explain() {
        const std::vector<ChangeLine> lines = describeChange(change(), browser.folders);
        for (const std::string& reason : change().leftOut) {
            page.add(font(), plainLine(reason, 4000), colors::peach);
        }
        for (const auto& [text, isWarning] : lines) {
            page.add(font(), text, isWarning ? colors::gold : colors::mist);
        }
        if (change().isEmpty()) {
            page.add(font(), tr("Nothing was changed."), colors::mist);
            step = Step::failed;
        } else if (lines.size() == 1 && !change().removal && change().leftOut.empty() &&
                   change().installs.front().neededBy.empty() && !task.isOffer) {
            start(); // it is just what the player chose
        } else {
            step = Step::asking;
            // A press that was meant for the list or the level must not agree to anything risky.
            buttons.select(task.isOffer || change().removal ||
                                   std::ranges::any_of(lines, &ChangeLine::isWarning)
                               ? 1
                               : 0);
        }
    }

    void start() {
        task.work = browser.service.perform(
            [agreed = change()](const Folders& folders, const Transfer& transfer) {
                applyChange(folders, agreed, transfer);
                return Catalogs{};
            });
        step = Step::working;
    }

    void finish() {
        // A switch outlasts the mod that it was for.
        for (const Installation& install :
             task.plan ? change().installs : std::vector<Installation>{}) {
            if (!install.replaced && context.settings.get().pluginsOff.contains(install.name())) {
                browser.switches.switchPlugin(install.name(), true);
            }
        }
        browser.hasTaskSucceeded = true;
        context.navigator.close();
    }

    void handle(const MenuInput& input) override {
        if (input.across == 0) {
            page.handle(input);
        }
        context.presentation.playSound(buttons.handle(input));
    }

    void drawProgress(Overlay& overlay) const {
        const std::uint64_t done = task.work ? task.work->bytesDone.load() : 0;
        const std::uint64_t total = task.work ? task.work->bytesInAll.load() : 0;
        overlay.text({menuPage.w / 2, page.area.y},
                     done < total ? tr("Downloading {done} of {total}",
                                       {{"done", sizeText(done)}, {"total", sizeText(total)}})
                                  : tr("One moment..."),
                     colors::cream, Align::center);
        const Rect gauge{60, page.area.y + 12, 200, 7};
        overlay.fillRounded(gauge, colors::outline);
        if (total > 0) {
            const float part = static_cast<float>(done) / static_cast<float>(total);
            overlay.fill({gauge.x + 1, gauge.y + 1, std::floor((gauge.w - 2) * part), 5},
                         colors::gold);
        } else {
            overlay.fill({gauge.center().x - 15 + sway(age, 2, 84), gauge.y + 1, 30, 5},
                         colors::gold);
        }
    }

    ModBrowser& browser;
    ModTask task;
    Step step;
    Rect panel;
    TextPage page{{21, 0, 270, 0}};
    ButtonGroup buttons;
};

} // namespace

std::unique_ptr<GameState> makeModChangeScreen(ScreenContext& context, ModBrowser& browser) {
    return std::make_unique<ModChangeScreen>(context, browser);
}

} // namespace graft::host
