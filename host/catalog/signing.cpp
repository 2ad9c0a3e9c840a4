#include "catalog/signing.hpp"

#include "base/error.hpp"
#include "formats/source_text.hpp"

#include <boost/algorithm/string/trim.hpp>
#include <sodium.h>

#include <algorithm>
#include <optional>
#include <span>

namespace graft::host {
namespace {

constexpr std::string_view secretKeyLabel = "graft-secret-key:";
static_assert(signatureDigits == 2 * crypto_sign_BYTES);

std::string hexOf(std::span<const unsigned char> bytes) {
    std::string text(2 * bytes.size() + 1, '\0');
    sodium_bin2hex(text.data(), text.size(), bytes.data(), bytes.size());
    text.pop_back();
    return text;
}

template <std::size_t Size>
std::optional<std::array<unsigned char, Size>> bytesOfHex(std::string_view text) {
    std::array<unsigned char, Size> bytes{};
    const bool isRead =
        text.size() == 2 * Size && sodium_hex2bin(bytes.data(), Size, text.data(), text.size(),
                                                  nullptr, nullptr, nullptr) == 0;
    return isRead ? std::optional{bytes} : std::nullopt;
}

} // namespace

void startSodium() {
    if (sodium_init() < 0) {
        throw Error{"libsodium cannot start"};
    }
}

const unsigned char* sodiumBytes(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

std::string sha256Of(std::string_view bytes) {
    startSodium();
    std::array<unsigned char, crypto_hash_sha256_BYTES> hash{};
    crypto_hash_sha256(hash.data(), sodiumBytes(bytes), bytes.size());
    return hexOf(hash);
}

bool isSha256(std::string_view text) {
    return text.size() == 2 * crypto_hash_sha256_BYTES && std::ranges::all_of(text, [](char c) {
               return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f');
           });
}

std::string parsePublicKey(std::string_view text) {
    const std::string word = boost::trim_copy(std::string{text}, std::locale::classic());
    if (word.starts_with(secretKeyLabel)) {
        throw Error{"that is a secret key; give the public one, which 'graft catalog key' printed"};
    }
    const auto key = bytesOfHex<crypto_sign_PUBLICKEYBYTES>(word);
    if (!key) {
        throw Error{"that is not a catalogue's public key, which is 64 digits of 0-9 and a-f"};
    }
    return hexOf(*key);
}

bool isSignedBy(std::string_view publicKey, std::string_view signature, std::string_view message) {
    startSodium();
    const auto key = bytesOfHex<crypto_sign_PUBLICKEYBYTES>(publicKey);
    const auto mark = bytesOfHex<crypto_sign_BYTES>(signature);
    return key && mark &&
           crypto_sign_verify_detached(mark->data(), sodiumBytes(message), message.size(),
                                       key->data()) == 0;
}

SecretKey::SecretKey(const Seed& from) : seed(from) {
    startSodium();
    crypto_sign_seed_keypair(publicPart.data(), secretPart.data(), seed.data());
}

SecretKey SecretKey::generate() {
    startSodium();
    Seed random{};
    randombytes_buf(random.data(), random.size());
    return SecretKey{random};
}

SecretKey SecretKey::read(const fs::path& file) {
    const std::string text = boost::trim_copy(decodeText(readFile(file, mebibyte), file.string()),
                                              std::locale::classic());
    if (text.starts_with(secretKeyLabel)) {
        if (const auto kept =
                bytesOfHex<crypto_sign_SEEDBYTES>(text.substr(secretKeyLabel.size()))) {
            return SecretKey{*kept};
        }
    }
    throw Error{file.string() + ": is not a secret key as 'graft catalog key' writes one"};
}

std::string SecretKey::fileText() const {
    return std::string{secretKeyLabel} + hexOf(seed) + '\n';
}

std::string SecretKey::publicKey() const {
    return hexOf(publicPart);
}

std::string SecretKey::sign(std::string_view message) const {
    std::array<unsigned char, crypto_sign_BYTES> signature{};
    crypto_sign_detached(signature.data(), nullptr, sodiumBytes(message), message.size(),
                         secretPart.data());
    return hexOf(signature);
}

} // namespace graft::host
