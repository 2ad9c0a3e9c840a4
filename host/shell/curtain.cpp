#include "shell/curtain.hpp"

#include "shell/widgets.hpp"

namespace graft::host {

void Curtain::update(Stage& stage, Seconds dt) {
    constexpr Seconds sweep{0.25};
    isClosing = isTravelling(stage);
    const auto step = static_cast<float>(dt / sweep);
    cover = std::clamp(cover + (isClosing ? step : -step), 0.0F, 1.0F);
    if (stage.journey && cover == 1) {
        setOut(stage);
    } else if (underWay && stage.engine.wait({})) {
        arrive(stage);
    }
}

void Curtain::setOut(Stage& stage) {
    stage.lastJourney = std::exchange(stage.journey, std::nullopt).value_or(Journey{});
    underWay = std::make_shared<Arrival>();
    stage.engine.post([task = stage.lastJourney.task, result = underWay](Session& session) {
        try {
            *result = task(session);
        } catch (const WorldLost&) {
            throw;
        } catch (const Error& error) {
            result->trouble = error.what();
        }
    });
}

void Curtain::arrive(Stage& stage) {
    stage.arrival = *std::exchange(underWay, nullptr);
    stage.freeze = {};
    if (!stage.arrival.trouble.empty()) {
        stage.goTo(StateId::trouble);
    } else if (!stage.arrival.detour.empty()) {
        stage.goTo(StateId::detour);
    } else {
        stage.goTo(stage.lastJourney.destination);
    }
}

void Curtain::draw(Overlay& overlay) const {
    if (cover > 0) {
        drawCurtain(overlay, cover, isClosing);
    }
}

} // namespace graft::host
