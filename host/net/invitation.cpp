#include "net/invitation.hpp"

#include "base/error.hpp"
#include "media/text/translations.hpp"

#include <boost/algorithm/hex.hpp>
#include <boost/algorithm/string/find.hpp>

namespace graft::host {
namespace {

constexpr std::string_view invitationScheme = "graft://";

} // namespace

std::string Invitation::text() const {
    std::string line = std::string{invitationScheme} + address + '/';
    boost::algorithm::hex_lower(secret, std::back_inserter(line));
    return line;
}

Invitation parseInvitation(std::string_view pasted) {
    const auto scheme =
        boost::algorithm::ifind_first(pasted, invitationScheme, std::locale::classic());
    if (scheme.empty()) {
        throw Error{tr("That is not an invitation. One starts with graft://")};
    }
    const std::string_view rest{scheme.end(), pasted.end()};
    const std::size_t slash = std::min(rest.find('/'), rest.size());
    std::string_view digits = rest.substr(std::min(slash + 1, rest.size()));
    digits = digits.substr(0, digits.find_first_not_of("0123456789abcdefABCDEF"));
    Invitation invitation{std::string{rest.substr(0, slash)}};
    if (digits.size() != 2 * invitation.secret.size()) {
        throw Error{tr("The invitation is cut short or damaged. Copy all of it again.")};
    }
    boost::algorithm::unhex(digits, invitation.secret.begin());
    return invitation;
}

} // namespace graft::host
