#include "media/text/lettering.hpp"

#include <mutex>
#include <utility>

namespace graft::host {
namespace {

struct Lettering {
    std::mutex mutex;
    std::shared_ptr<const Font> font = std::make_shared<Font>();
    Prompts prompts;
};

Lettering& letteringInUse() {
    static Lettering lettering;
    return lettering;
}

} // namespace

void useFont(std::shared_ptr<const Font> font) {
    const std::scoped_lock lock{letteringInUse().mutex};
    letteringInUse().font = std::move(font);
}

void usePrompts(Prompts prompts) {
    const std::scoped_lock lock{letteringInUse().mutex};
    letteringInUse().prompts = std::move(prompts);
}

TextLayout layOutAsShown(std::string_view english, float wrapAt) {
    Lettering& lettering = letteringInUse();
    std::unique_lock lock{lettering.mutex};
    const std::shared_ptr<const Font> font = lettering.font;
    const Prompts prompts = lettering.prompts;
    lock.unlock();
    return layOut(english, wrapAt, *font, *translationsInUse(), prompts);
}

} // namespace graft::host
