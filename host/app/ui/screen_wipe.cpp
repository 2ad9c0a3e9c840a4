#include "app/ui/screen_wipe.hpp"

#include "app/ui/widgets.hpp"

namespace graft::host {

void ScreenWipe::update(ScreenContext& context, Seconds dt) {
    constexpr Seconds sweep{0.25};
    isClosing = isInTransition(context);
    const auto step = static_cast<float>(dt / sweep);
    cover = std::clamp(cover + (isClosing ? step : -step), 0.0F, 1.0F);
    if (context.transition && cover == 1) {
        setOut(context);
    } else if (underWay && context.sessionThread.wait({})) {
        arrive(context);
    }
}

void ScreenWipe::setOut(ScreenContext& context) {
    context.lastTransition = std::exchange(context.transition, std::nullopt).value_or(Transition{});
    underWay = std::make_shared<TransitionResult>();
    context.sessionThread.post(
        [task = context.lastTransition.task, result = underWay](Session& session) {
            try {
                *result = task(session);
            } catch (const WorldLost&) {
                throw;
            } catch (const Error& error) {
                result->levelError = error.what();
            }
        });
}

void ScreenWipe::arrive(ScreenContext& context) {
    context.transitionResult = *std::exchange(underWay, nullptr);
    context.freeze = {};
    if (!context.transitionResult.levelError.empty()) {
        context.goTo(StateId::levelError);
    } else if (!context.transitionResult.continueNotice.empty()) {
        context.goTo(StateId::continueNotice);
    } else {
        context.goTo(context.lastTransition.destination);
    }
}

void ScreenWipe::draw(Overlay& overlay) const {
    if (cover > 0) {
        drawScreenWipe(overlay, cover, isClosing);
    }
}

} // namespace graft::host
