#include "net/transport/cipher.hpp"

#include "catalog/signing.hpp"

#include <sodium.h>

#include <limits>

namespace graft::host {
namespace {

constexpr std::size_t sealedHeaderSize = 5;

Octets<crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonceOf(std::uint32_t counter) {
    Octets<crypto_aead_chacha20poly1305_IETF_NPUBBYTES> nonce{};
    std::memcpy(nonce.data(), &counter, sizeof counter);
    return nonce;
}

// What the tags are of. They differ in length, so that one can never pass for the other.
std::string signedPartOf(const packets::Knock& knock) {
    return wire::encode(knock.protocol) + wire::encode(knock.key);
}

std::string signedPartOf(const packets::Welcome& welcome, const ExchangeKey& guestKey) {
    return wire::encode(welcome.link) + wire::encode(welcome.key) + wire::encode(guestKey);
}

} // namespace

Secret makeSecret() {
    startSodium();
    Secret secret{};
    randombytes_buf(secret.data(), secret.size());
    return secret;
}

Cookie cookieFor(const Secret& key, std::string_view bytes) {
    Cookie cookie{};
    crypto_generichash(cookie.data(), cookie.size(), sodiumBytes(bytes), bytes.size(), key.data(),
                       key.size());
    return cookie;
}

std::string Cipher::seal(std::string_view plain) {
    if (sent == std::numeric_limits<std::uint32_t>::max()) {
        return {}; // a nonce must never be used twice, so the link falls silent
    }
    std::string packet = wire::encode(static_cast<std::uint8_t>(firstSealedByte + linkNumber)) +
                         wire::encode(++sent);
    packet.resize(overhead + plain.size());
    crypto_aead_chacha20poly1305_ietf_encrypt(
        reinterpret_cast<unsigned char*>(packet.data()) + sealedHeaderSize, nullptr,
        sodiumBytes(plain), plain.size(), sodiumBytes(packet), sealedHeaderSize, nullptr,
        nonceOf(sent).data(), sendingKey.data());
    return packet;
}

std::optional<Cipher::Opened> Cipher::open(std::string_view packet) {
    // A MessageChannel takes copies in its stride, for as long as its own short numbers cannot
    // wrap.
    constexpr std::uint64_t oldest = 256;
    if (packet.size() < overhead) {
        return std::nullopt;
    }
    const auto counter = wire::Reader{packet.substr(1)}.next<std::uint32_t>();
    Opened opened{std::string(packet.size() - overhead, '\0'), counter > newestReceived};
    if (counter + oldest < newestReceived ||
        crypto_aead_chacha20poly1305_ietf_decrypt(
            reinterpret_cast<unsigned char*>(opened.bytes.data()), nullptr, nullptr,
            sodiumBytes(packet) + sealedHeaderSize, packet.size() - sealedHeaderSize,
            sodiumBytes(packet), sealedHeaderSize, nonceOf(counter).data(),
            receivingKey.data()) != 0) {
        return std::nullopt;
    }
    newestReceived = std::max(newestReceived, counter);
    return opened;
}

Handshake::Handshake(const Secret& secret) {
    startSodium();
    Octets<crypto_kdf_KEYBYTES> master{};
    crypto_generichash(master.data(), master.size(), secret.data(), secret.size(), nullptr, 0);
    crypto_kdf_derive_from_key(authKey.data(), authKey.size(), 1, "GraftNet", master.data());
    crypto_kdf_derive_from_key(roomId.data(), roomId.size(), 2, "GraftNet", master.data());
    crypto_kx_keypair(publicKey.data(), secretKey.data());
}

packets::Knock Handshake::knock() const {
    packets::Knock made{.room = roomId, .key = publicKey};
    made.tag = tagOf(signedPartOf(made));
    return made;
}

std::optional<Cipher> Handshake::finish(const packets::Welcome& welcome) const {
    Cipher cipher;
    cipher.linkNumber = welcome.link;
    if (welcome.link >= firstSealedByte || !hasTag(signedPartOf(welcome, publicKey), welcome.tag) ||
        crypto_kx_client_session_keys(cipher.receivingKey.data(), cipher.sendingKey.data(),
                                      publicKey.data(), secretKey.data(),
                                      welcome.key.data()) != 0) {
        return std::nullopt;
    }
    return cipher;
}

bool Handshake::isGenuine(const packets::Knock& knock) const {
    return hasTag(signedPartOf(knock), knock.tag);
}

std::optional<std::pair<packets::Welcome, Cipher>> Handshake::answer(const packets::Knock& knock,
                                                                     std::uint8_t link) const {
    Cipher cipher;
    cipher.linkNumber = link;
    if (crypto_kx_server_session_keys(cipher.receivingKey.data(), cipher.sendingKey.data(),
                                      publicKey.data(), secretKey.data(), knock.key.data()) != 0) {
        return std::nullopt;
    }
    packets::Welcome welcome{link, publicKey};
    welcome.tag = tagOf(signedPartOf(welcome, knock.key));
    return std::pair{welcome, cipher};
}

AuthTag Handshake::tagOf(std::string_view bytes) const {
    AuthTag tag{};
    crypto_auth(tag.data(), sodiumBytes(bytes), bytes.size(), authKey.data());
    return tag;
}

bool Handshake::hasTag(std::string_view bytes, const AuthTag& tag) const {
    return crypto_auth_verify(tag.data(), sodiumBytes(bytes), bytes.size(), authKey.data()) == 0;
}

} // namespace graft::host
