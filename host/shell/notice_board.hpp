// The notices at the foot of the window.
#pragma once

#include "report/console.hpp"
#include "shell/fixed_step.hpp"
#include "shell/overlay.hpp"

namespace graft::host {

class NoticeBoard {
public:
    void update(Seconds elapsed, const std::vector<Notice>& fresh);
    /// `status` is one more, which stays for as long as it is given.
    void draw(Overlay& overlay, const std::string& status) const;

private:
    struct Posted {
        Notice notice;
        Seconds left;
    };

    std::vector<Posted> posted;
};

} // namespace graft::host
